/* What `history` shows. */
#ifndef CANILOAD_REPORT_TIMELINE_H
#define CANILOAD_REPORT_TIMELINE_H

#include "report/term.h"
#include "verdict/verdict.h"

void timeline_text(Term *out, Engine *engine, const Verdict *verdict);
/* Appends a result with its "lines". */
void timeline_json(cJSON *results, Engine *engine, const Verdict *verdict);

#endif
