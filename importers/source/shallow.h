/* Fetching commits without their ancestors, which libgit2 can do from 1.7.
 *
 * They go into a clone of their own, so that the other never has a gap in its history. Its refs
 * serve only to tell the server what need not be sent again. */
#ifndef CANILOAD_SOURCE_SHALLOW_H
#define CANILOAD_SOURCE_SHALLOW_H

#include "source/clone.h"

#define SHALLOW_IS_BUILT (LIBGIT2_VER_MAJOR > 1 || LIBGIT2_VER_MINOR >= 7)

/* Whether this libgit2 can do it from that address. */
bool shallow_is_possible(const char *url);
/* Readies such a clone for a fetch. It must be opened afresh after this. */
bool shallow_prepare(Arena *arena, git_repository *clone, Error *error);

#endif
