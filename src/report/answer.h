/* What `query` shows: the answer, then the reason, then what to do. */
#ifndef CANILOAD_REPORT_ANSWER_H
#define CANILOAD_REPORT_ANSWER_H

#include "report/term.h"
#include "verdict/target.h"

/* `verdicts` are those of one feature across the targets. */
void answer_text(Term *out, Engine *engine, const Verdicts *verdicts, const Targets *targets,
                 Evidence least);
void answer_text_intent(Term *out, Engine *engine, const Intent *intent, const RankedWays *ways,
                        const Targets *targets);
/* Appends to the root's "results" and "not_applicable". */
void answer_json(cJSON *root, Engine *engine, const Verdicts *verdicts, const Targets *targets);
/* Appends to the root's "intents", and each way's verdicts as answer_json does. */
void answer_json_intent(cJSON *root, Engine *engine, const Intent *intent, const RankedWays *ways,
                        const Targets *targets);

/* A line for each feature, where there are too many to explain. */
void answer_text_overview(Term *out, Engine *engine, const Features *features,
                          const Targets *targets);

#endif
