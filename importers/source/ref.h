/* One branch, tag, commit or pull request, asked for by name. */
#ifndef CANILOAD_SOURCE_REF_H
#define CANILOAD_SOURCE_REF_H

#include "source/fetch.h"
#include "source/releases.h"

/* Refuses a name that could not stand in a stack. */
bool ref_check_name(const char *name, Error *error);
/* For Fetch.choose, with the name as its context. What it keeps is never taken for a release. */
FetchChoice ref_choose(Arena *arena, const void *name, const Refs *offered);
/* Finds it in the first of the clones that has it. Its version is @NAME, or @heads/NAME where that
 * would hide the tip of a release line. */
bool ref_find(SourceRelease *out, Db *db, const Watched *watched, const Clones *clones,
              const char *name, Error *error);
/* The newest indexed tag or tip that it descends from, or else the newest tag; NULL if there is
 * none. */
const char *ref_base(Db *db, const char *component, const SourceRelease *ref);

#endif
