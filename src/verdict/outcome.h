/* The three scales of an answer. docs/evidence.md defines their words. */
#ifndef CANILOAD_VERDICT_OUTCOME_H
#define CANILOAD_VERDICT_OUTCOME_H

/* The known ones go from best to worst. */
typedef enum {
    OUTCOME_WORKS,
    OUTCOME_PARTIAL,
    OUTCOME_IGNORED,
    OUTCOME_WRONG,
    OUTCOME_FAILS,
    OUTCOME_CRASHES,
    OUTCOME_UNKNOWN,
} Outcome;

typedef enum { SEVERITY_NONE, SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* From weakest to strongest. */
typedef enum { EVIDENCE_U, EVIDENCE_S, EVIDENCE_P, EVIDENCE_R } Evidence;

const char *outcome_name(Outcome outcome);
/* NULL for SEVERITY_NONE. */
const char *severity_name(Severity severity);
const char *evidence_name(Evidence evidence);

/* Any other word, or NULL, gives unknown, none and U. */
Outcome outcome_named(const char *name);
Severity severity_named(const char *name);
Evidence evidence_named(const char *name);

/* For ranking: larger is worse, by severity and then by outcome. Unknown lies between the warnings
 * and the errors. */
int outcome_badness(Outcome outcome, Severity severity);

#endif
