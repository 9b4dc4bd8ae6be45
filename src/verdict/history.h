/* How a verdict goes along a component's release lines, with the rest of the stack held still. */
#ifndef CANILOAD_VERDICT_HISTORY_H
#define CANILOAD_VERDICT_HISTORY_H

#include "verdict/verdict.h"

/* Neighbouring releases with one answer. */
typedef struct {
    Strings releases;
    const Verdict *verdict; /* on the last of them */
} Span;

typedef struct {
    const char *component;
    const char *line;
    VEC(Span) spans;
} LineHistory;

typedef VEC(LineHistory) History;

/* Every line, tip included, of each component whose release changes the answer somewhere. */
History history_of(Engine *engine, const Verdict *verdict);

typedef struct {
    const char *component; /* NULL if there is no fix */
    const char *release;   /* a tip where the fix is not released yet */
} Fix;

/* The nearest later release on the stack's own lines in which a known fault works. */
Fix history_nearest_fix(Engine *engine, const Verdict *verdict);

/* The verdict with one version or build option of its stack replaced. */
NEVER_NULL const Verdict *history_with(Engine *engine, const Verdict *verdict,
                                       const char *component, const char *release);
/* A release that is not indexed is unknown wherever its tip disagrees, which would hide the history
 * of every other component. So this holds each at the release that it is carried from. */
NEVER_NULL const Verdict *history_on_indexed_releases(Engine *engine, const Verdict *verdict);
/* Whether all that the rule asks of the component is the same in both releases. */
bool history_reads_alike(Engine *engine, const Rule *rule, const char *component, const char *one,
                         const char *other);

/* Whether two verdicts of one rule are the same answer: the same outcome by cases that agree. */
bool verdicts_agree(const Verdict *a, const Verdict *b);

#endif
