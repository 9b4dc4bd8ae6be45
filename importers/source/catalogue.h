/* What to look for in a component's source: its rows of the catalogue, parsed. */
#ifndef CANILOAD_SOURCE_CATALOGUE_H
#define CANILOAD_SOURCE_CATALOGUE_H

#include "db/db.h"
#include "source/pattern.h"

typedef struct {
    const char *url;
    Strings tags; /* patterns with {version}, and perhaps * */
    Strings
        branches; /* patterns with {line}; one without is the newest line's, until it has its own */
} Upstream;

typedef struct {
    const char *path;
    const char *function; /* with neither this nor `macro`, the whole file */
    const char *macro;
    Pattern signature; /* its text is NULL if there is none */
} Location;

typedef struct {
    const char *id;
    const char *hash;
    VEC(Location) locations;
    const IfTest *known;
} Scope;

/* Any one of these. */
typedef VEC(Pattern) Choice;
typedef VEC(Choice) Choices;

typedef struct {
    size_t scope; /* in the component's scopes */
    Choices witness;
    Choices present;
    Choices absent;
    bool holds; /* the answer if the patterns raise no objection */
    Strings holds_at;
    Strings fails_at;
    const IfTest *known; /* its own, and then its scope's */
} Anchor;

typedef struct {
    const char *id;
    const char *hash;
    size_t first_anchor; /* in the component's anchors */
    size_t anchor_count;
} WatchedBehaviour;

typedef struct {
    const char *id;
    size_t line_parts;
    const char *since; /* may be NULL */
    const char *home;  /* the repository that takes its pull requests */
    VEC(Upstream) upstreams;
    VEC(Scope) scopes;
    VEC(Anchor) anchors;
    VEC(WatchedBehaviour) behaviours;
} Watched;

/* The components that have source to read. */
Strings catalogue_components(Db *db);
/* Fails for any other, and for a pattern that pattern_parse refuses. */
bool catalogue_load(Watched *out, Db *db, const char *component, Error *error);

#endif
