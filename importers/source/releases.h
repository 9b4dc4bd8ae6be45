/* The releases that a component's repositories hold. */
#ifndef CANILOAD_SOURCE_RELEASES_H
#define CANILOAD_SOURCE_RELEASES_H

#include "source/catalogue.h"
#include "source/listing.h"

/* A row of the release table, and where its source is. */
typedef struct {
    const char *version;
    const char *kind;
    const char *line;
    const char *url;
    const char *ref;
    const char *commit;
    const char *date; /* NULL, like `clone`, if it is listed and was not fetched */
    git_repository *clone;
} SourceRelease;
typedef VEC(SourceRelease) SourceReleases;

/* Tags in version order, and then tips. A version comes once for each ref that has it, the
 * component's first repository first; a listing's refs show which repository it is. Tags that lead
 * to no commit are added to `broken`. */
SourceReleases releases_list(Strings *broken, Arena *arena, const Watched *watched,
                             const Listings *listings);
/* The same for exactly the releases of the shipped database, at the commits that it pins. */
bool releases_pinned(SourceReleases *out, Db *db, const Watched *watched, const Clones *clones,
                     Error *error);
/* Whether the clone has any of the component's watched files, at its last release or at HEAD. */
bool releases_recognise(Arena *arena, const Watched *watched, git_repository *clone);
/* Whether a full ref name is one of the tags or branches that releases_list takes. */
bool releases_want_ref(Arena *arena, const Watched *watched, const char *ref);

#endif
