/* From a symptom, a keyword or a log to the features that could be its cause. */
#ifndef CANILOAD_SEARCH_SEARCH_H
#define CANILOAD_SEARCH_SEARCH_H

#include "search/cause.h"
#include "verdict/diff.h"

typedef struct {
    const char *text;
    const Strings *consumers;
    const Targets *targets; /* a cause that is the answer on one of them ranks higher */
    bool only_on_targets;
    const Usage *usage; /* only what these files use; may be NULL */
} SearchQuery;

typedef struct {
    Causes causes; /* of one feature, best first; at least one */
    Strings files; /* with a usage, those that have the feature */
} SearchResult;

typedef struct {
    VEC(SearchResult) results; /* best first */
    bool by_log;               /* the text holds a known log line */
    size_t ruled_out;          /* features that match, but not on the targets or in the files */
} Search;

bool search_run(Search *out, Engine *engine, const SearchQuery *query, Error *error);

#endif
