/* What the two databases have of a release, and so whether its source is needed. */
#ifndef CANILOAD_SOURCE_KNOWN_H
#define CANILOAD_SOURCE_KNOWN_H

#include "base/map.h"
#include "source/releases.h"

typedef struct {
    const char *url;
    const char *ref;
    const char *commit;
    const char *date;
    bool lacks_results; /* a scope or a behaviour has not been looked for in it */
    long unreadable;    /* how many of its decisions rest on a file that the clone lacked */
} KnownRelease;

/* NULL if neither database has that version. */
const KnownRelease *known_release(Db *db, const char *component, const char *version);
/* All of the component's, by version. */
Map known_releases(Db *db, const char *component);

/* Of the releases from `*place` on that have one version, the one to read: the ref that is known,
 * or else the first. Moves `place` past them all. `known` may be NULL, here and below. */
const SourceRelease *known_choose(const KnownRelease *known, const SourceReleases *releases,
                                  size_t *place);
/* Whether reading the release could neither change nor report anything. */
bool known_settles(const KnownRelease *known, const SourceRelease *release);

#endif
