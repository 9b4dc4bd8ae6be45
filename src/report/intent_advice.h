/* How an intent's answer ends: what to do for these targets. */
#ifndef CANILOAD_REPORT_INTENT_ADVICE_H
#define CANILOAD_REPORT_INTENT_ADVICE_H

#include "verdict/target.h"

/* Paragraphs, in which backticks mark commands. The ways are as intent_rank gives them. */
Strings intent_advice(Engine *engine, const RankedWays *ways, const Targets *targets);

#endif
