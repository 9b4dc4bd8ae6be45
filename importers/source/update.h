/* Bringing the user's tables up to date with a component's clones, inside user_db_begin. */
#ifndef CANILOAD_SOURCE_UPDATE_H
#define CANILOAD_SOURCE_UPDATE_H

#include "source/releases.h"

typedef enum {
    UPDATE_NEW,          /* only what the two databases lack; a moved tag keeps its pin */
    UPDATE_ACCEPT_MOVED, /* the same, but a moved tag is taken */
    UPDATE_AFRESH,       /* everything, whatever is known already */
} UpdateMode;

typedef struct {
    SourceRelease release; /* as the clone has it */
    const char *pinned;
} MovedTag;

typedef struct {
    size_t seen;              /* versions in the clones */
    SourceReleases added;     /* not known before */
    SourceReleases refreshed; /* known, but at another commit or with results missing */
    VEC(MovedTag) moved;
    Strings unreadable; /* versions of which a watched file could not be read */
    Strings broken;     /* refs that lead to no commit */
    size_t blobs_read;
} SourceUpdate;

/* `refs` are indexed besides the clones' tags and tips. */
SourceUpdate source_update(Db *db, const Watched *watched, const Clones *clones,
                           const SourceReleases *refs, UpdateMode mode);

#endif
