/* Which of a server's refs an import of a component's releases downloads. */
#ifndef CANILOAD_SOURCE_WANTS_H
#define CANILOAD_SOURCE_WANTS_H

#include "source/fetch.h"
#include "source/known.h"

typedef struct {
    const Watched *watched;
    bool all;                /* every release, and not only those that need reading */
    Map known;               /* as known_releases gives it */
    const Listings *earlier; /* the component's repositories that were fetched before this one */
} Wants;

/* For Fetch.choose, with a Wants as its context. It picks what source_update will read. */
FetchChoice wants_choose(Arena *arena, const void *context, const Refs *offered);

#endif
