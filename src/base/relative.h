/* Paths relative to a folder, and patterns for them. These look at text alone. */
#ifndef CANILOAD_BASE_RELATIVE_H
#define CANILOAD_BASE_RELATIVE_H

#include <stdbool.h>

#include "base/arena.h"

/* What follows `folder` in the path; the whole path if it is elsewhere or `folder` is NULL. */
NEVER_NULL const char *path_below(const char *folder, const char *path);
/* A NULL folder holds everything. */
bool path_is_within(const char *folder, const char *path);
/* The way from the folder to the path, with .. where needed. Both are absolute and hold no dots. */
NEVER_NULL const char *path_from(Arena *arena, const char *folder, const char *path);
/* As in .gitignore: * and ? stay within a name, ** spans folders, a folder stands for all that is
 * in it, and a pattern with no slash matches a name at any depth. */
bool path_matches(const char *pattern, const char *path);

#endif
