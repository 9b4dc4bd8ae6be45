/* What `why` shows: the chain of evidence behind a verdict. */
#ifndef CANILOAD_REPORT_CHAIN_H
#define CANILOAD_REPORT_CHAIN_H

#include "report/term.h"
#include "verdict/verdict.h"

/* Gives lines `first` to `last` of the place's file; none if they are not at hand. */
typedef Strings (*SourceReader)(Arena *arena, const char *component, const SourcePlace *place,
                                long first, long last);

void chain_text(Term *out, Engine *engine, const Verdict *verdict, SourceReader read_source);
/* Appends a result with its "behaviours", "observations" and "reports". */
void chain_json(cJSON *results, Engine *engine, const Verdict *verdict);

#endif
