/* A stored run, held against the rules and against the shipped observations. */
#ifndef CANILOAD_PROBE_REVIEW_H
#define CANILOAD_PROBE_REVIEW_H

#include "probe/record.h"
#include "report/term.h"

typedef struct {
    const char *fixture;
    const char *observed; /* "wrong [R]", or "nothing" */
    const char *expected; /* the same for what it is held against */
    const char *detail;
} Difference;

typedef VEC(Difference) Differences;

typedef struct {
    const Record *record;
    const char *versions;
    size_t rendered;
    size_t loaded;
    Differences conflicts; /* with a rule; `fixture` is then the feature */
    bool shipped;          /* whether these versions have shipped observations */
    Differences changes;   /* from those; a crash that comes and goes is none */
} Review;

/* `fixtures` are the ones that were asked for, or NULL for those that the record has. */
Review review_record(Db *db, const Record *record, const Fixtures *fixtures);
void review_text(Term *out, const Review *review);
void review_json(cJSON *runs, const Review *review);

#endif
