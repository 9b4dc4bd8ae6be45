/* Small files over HTTP, with a copy of each in the cache. */
#ifndef CANILOAD_HTTP_DOWNLOAD_H
#define CANILOAD_HTTP_DOWNLOAD_H

#include "base/buf.h"
#include "base/error.h"

typedef struct {
    const char *url; /* http or https */
    size_t limit;    /* bytes, once decompressed */
    int seconds;     /* of silence; the whole may take ten times as long */
    /* Says whether a body is what was wanted. One that is not is neither given nor kept. */
    bool (*accept)(Arena *arena, const char *body, Error *error);
} Download;

/* Asks only whether the cached copy still holds, where that has an ETag. Follows redirects, and
 * tries again where the server is busy or the line drops. The message names the address, less any
 * password. */
bool download_get(const char **out, Arena *arena, const Download *download, Error *error);
/* The cached copy, with no network; NULL if there is none. */
const char *download_cached(Arena *arena, const Download *download);

#endif
