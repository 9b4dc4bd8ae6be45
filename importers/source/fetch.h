/* The cache of bare clones under $XDG_CACHE_HOME, and filling it. */
#ifndef CANILOAD_SOURCE_FETCH_H
#define CANILOAD_SOURCE_FETCH_H

#include "source/clone.h"

typedef struct {
    const char *repository; /* its usual address, which names the clone in the cache */
    const char *url;        /* where to fetch from: that address, or a mirror */
    int seconds;            /* of silence, after which the server is given up */
    /* The ref under which to keep one that the server offers, or NULL to leave it. `object` is what
     * it points at. Called in another process, so it can hand nothing else back. */
    const char *(*keep)(Arena *arena, const void *context, const char *ref, const char *object);
    const void *context;
} Fetch;

/* Where the cache has, or would have, this repository's clone; NULL if there is no home. */
const char *fetch_cache_path(Arena *arena, const char *repository);
/* Opens that clone. `out` is NULL, and that is no failure, if the cache has none. */
bool fetch_open_cached(git_repository **out, Arena *arena, const char *repository, Error *error);

/* Makes or updates the clone, with progress on standard error, and counts the refs that were
 * wanted. It waits for any other process that is fetching the same one, and tries again where the
 * server is busy or the line drops. However it ends, the clone stays usable. */
bool fetch_into_cache(size_t *refs, const Fetch *fetch, Error *error);

#endif
