#include "verdict/outcome.h"

#include "base/str.h"

static const char *const outcomes[] = {"works", "partial", "ignored", "wrong",
                                       "fails", "crashes", "unknown"};
static const char *const severities[] = {NULL, "note", "warning", "error"};
static const char *const tags[] = {"U", "S", "P", "R"};

static size_t index_of(const char *name, const char *const *names, size_t count, size_t fallback) {
    for (size_t i = 0; i < count; i++) {
        if (str_eq(name, names[i])) {
            return i;
        }
    }
    return fallback;
}

const char *outcome_name(Outcome outcome) {
    return outcomes[outcome];
}

const char *severity_name(Severity severity) {
    return severities[severity];
}

const char *evidence_name(Evidence evidence) {
    return tags[evidence];
}

Outcome outcome_named(const char *name) {
    return (Outcome)index_of(name, outcomes, COUNT_OF(outcomes), OUTCOME_UNKNOWN);
}

Severity severity_named(const char *name) {
    return (Severity)index_of(name, severities, COUNT_OF(severities), SEVERITY_NONE);
}

Evidence evidence_named(const char *name) {
    return (Evidence)index_of(name, tags, COUNT_OF(tags), EVIDENCE_U);
}

int outcome_badness(Outcome outcome, Severity severity) {
    return (int)(outcome == OUTCOME_UNKNOWN ? SEVERITY_WARNING : severity) *
               (int)COUNT_OF(outcomes) +
           (int)outcome;
}
