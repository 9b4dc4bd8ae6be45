/* Filling the cache from a server. */
#ifndef CANILOAD_SOURCE_FETCH_H
#define CANILOAD_SOURCE_FETCH_H

#include "source/listing.h"

typedef struct {
    Ref ref;
    const char *kept_as; /* its name in the clone */
} WantedRef;

typedef struct {
    Refs listed;           /* with any, they become the cache's list of the repository's releases */
    VEC(WantedRef) wanted; /* these are downloaded, where the cache lacks them */
} FetchChoice;

typedef struct {
    const char *repository; /* its usual address, which names it in the cache */
    const char *url;        /* where to fetch from: that address, or a mirror */
    int seconds;            /* of silence, after which the server is given up */
    bool history;           /* the commits' ancestors are needed too */
    /* Picks from the server's refs, which are sorted. Called in another process, so it can use no
     * database and hand nothing else back. */
    FetchChoice (*choose)(Arena *arena, const void *context, const Refs *offered);
    const void *context;
} Fetch;

/* Lists the server's refs and downloads the wanted ones, with progress on standard error. `found`
 * is whether any was listed or wanted. It waits for any other process that is fetching the same
 * repository, and tries again where the server is busy or the line drops. However it ends, the
 * cache stays usable. */
bool fetch_into_cache(bool *found, const Fetch *fetch, Error *error);

#endif
