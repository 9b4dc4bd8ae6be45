/* What $XDG_CACHE_HOME keeps of each repository. */
#ifndef CANILOAD_SOURCE_CACHE_H
#define CANILOAD_SOURCE_CACHE_H

#include "source/listing.h"

typedef struct {
    const char *history; /* a bare clone in which every commit has its ancestors */
    const char *shallow; /* a bare clone of single commits; see shallow.h */
    const char *refs;    /* the releases that the server listed last */
} CachePaths;

/* Where they are, or would be, for a repository's usual address. False if there is no home. */
bool cache_paths(CachePaths *out, Arena *arena, const char *repository);
/* Opens one of the two clones, which is made if need be. */
bool cache_make_clone(git_repository **out, Arena *arena, const char *directory, Error *error);

/* `out` has no clones, and that is no failure, if the cache has none. */
bool cache_open(Listing *out, Arena *arena, const char *repository, Error *error);
/* The clone with history alone; NULL if there is none. */
bool cache_open_history(git_repository **out, Arena *arena, const char *repository, Error *error);

#endif
