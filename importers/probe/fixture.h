/* A fixture's description, made into two documents: glTF in which data stands inline, with what is
 * not glTF under the key "probe". docs/contributing/fixtures.md has the language. */
#ifndef CANILOAD_PROBE_FIXTURE_H
#define CANILOAD_PROBE_FIXTURE_H

#include "base/json.h"
#include "db/db.h"

typedef VEC(const cJSON *) Values;

typedef struct {
    const char *id;
    const char *feature;
    const char *hash;
    const cJSON *description; /* with its parts filled in */
    const cJSON *places;      /* the short names that an edit may start with */
    const cJSON *plain;       /* the document that every fixture starts from */
    const cJSON *control;
    const cJSON *subject;
    Values expect; /* checks */
    Values partial;
} Fixture;

typedef VEC(Fixture) Fixtures;

/* Fills in all but the id, feature and hash, from the column fixture.description. */
bool fixture_parse(Fixture *fixture, Arena *arena, const char *description, Error *error);
/* Those whose id matches one of the shell patterns, or all if there are none, in id order. A
 * pattern that matches nothing is an error. */
bool fixtures_load(Fixtures *out, Db *db, const Strings *patterns, Error *error);

/* A copy of `document`, or of an empty one, with the edits made. */
bool fixture_edit(cJSON **out, Arena *arena, const Fixture *fixture, const cJSON *document,
                  const cJSON *edits, Error *error);

#endif
