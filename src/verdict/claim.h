/* What reports say of a feature, held against the project's own answers. */
#ifndef CANILOAD_VERDICT_CLAIM_H
#define CANILOAD_VERDICT_CLAIM_H

#include "verdict/verdict.h"

typedef struct {
    const char *report;
    const char *title;
    const char *source;
    const char *stack; /* the one that it speaks of; NULL if it names no versions */
    Outcome outcome;   /* unknown if it amounts to none */
    const char *tag;   /* as claimed */
    const char *text;
    const char *correction;
    Outcome ours;      /* the answer on its stack, or on the verdict's if it names none */
    bool contradicted; /* by that answer, or by its correction */
    bool relevant;     /* the verdict's outcome is that answer */
} Claim;

typedef VEC(Claim) Claims;

Claims claims_on(Engine *engine, const Verdict *verdict);

#endif
