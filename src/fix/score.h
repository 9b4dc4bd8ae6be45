/* How badly a file does on each target, so that a repair can be held to making none worse. */
#ifndef CANILOAD_FIX_SCORE_H
#define CANILOAD_FIX_SCORE_H

#include "check/check.h"
#include "verdict/advice.h"

typedef VEC(int) Badnesses; /* worst first */

typedef struct {
    Badnesses *targets;
    size_t count;
    bool unreadable;
    Strings features; /* that it has findings of */
} Score;

/* Notes, and what the user ignores, are neither repaired nor counted. */
bool finding_counts(const Finding *finding);
Score score_of(Arena *arena, const Check *check, const CheckedFile *file);

typedef enum { SCORE_BETTER, SCORE_SAME, SCORE_WORSE } Comparison;
/* On one target, a graver finding outweighs any number of milder ones. */
Comparison score_compare(const Score *before, const Score *after);
/* Why a repair with this result is not kept, as a clause. */
NEVER_NULL const char *score_objection(Arena *arena, const Check *check, const CheckedFile *file,
                                       const Score *before);

#endif
