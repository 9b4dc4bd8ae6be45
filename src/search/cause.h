/* What a search ranks, and its two ways of scoring. */
#ifndef CANILOAD_SEARCH_CAUSE_H
#define CANILOAD_SEARCH_CAUSE_H

#include "verdict/target.h"

/* One case of one rule. */
typedef struct {
    const Feature *feature;
    const char *consumer;
    const RuleCase *rule_case;
    double score;        /* 0 where it does not match */
    const char *matched; /* the symptom or log pattern that matched best; may be NULL */
    Verdicts verdicts;   /* those of the targets on which it is, or may be, the answer */
} Cause;

typedef VEC(Cause *) Causes;

/* Scores by the log lines that the text holds, and says whether it holds any. */
bool causes_match_log(Arena *arena, const Causes *causes, const char *text);
/* Adds `weight` times a score of about 1 for the best match by words. */
bool causes_match_words(Engine *engine, const Causes *causes, const char *text, double weight,
                        Error *error);

/* Whether the line holds the pattern, in any letter case. A * stands for anything. */
bool log_line_matches(const char *pattern, const char *line);

#endif
