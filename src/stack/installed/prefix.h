/* The libraries in an install prefix. What cannot be read is passed over. */
#ifndef CANILOAD_STACK_INSTALLED_PREFIX_H
#define CANILOAD_STACK_INSTALLED_PREFIX_H

#include "stack/packages/library.h"

/* From version headers and ROS package manifests. `distro` is the ROS distribution that the prefix
 * is, or NULL. */
Libraries prefix_libraries(const PackageNames *names, const char *prefix, const char *distro);

bool prefix_is_conda(Arena *arena, const char *prefix);
/* From the records in conda-meta, and for components that have none, as prefix_libraries. */
Libraries prefix_conda_libraries(const PackageNames *names, const char *prefix);

/* The paths of a folder's entries; none if it cannot be listed. */
Strings prefix_children(Arena *arena, const char *folder);

#endif
