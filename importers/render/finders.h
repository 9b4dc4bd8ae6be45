/* Compiler flags that no list in a manifest can give. Each adds to `flags`. */
#ifndef CANILOAD_RENDER_FINDERS_H
#define CANILOAD_RENDER_FINDERS_H

#include "base/error.h"
#include "base/vec.h"

/* For the newest gz-rendering in a prefix, as conda, OSRF and ROS's vendor packages lay it out,
 * with the gz-sim that goes with it. */
bool finder_gz_cmake(Strings *flags, Arena *arena, const char *prefix, Error *error);

/* For the Qt that a library of the prefix was linked with. */
bool finder_qt(Strings *flags, Arena *arena, const char *prefix, const char *library, Error *error);

#endif
