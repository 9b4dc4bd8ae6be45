/* One answer for a feature whose points have several. */
#ifndef CANILOAD_VERDICT_SPLIT_H
#define CANILOAD_VERDICT_SPLIT_H

#include "verdict/verdict.h"

/* `each` has a verdict for each of the rule's variants. Gives the worst, which says where it holds
 * and what holds elsewhere. */
NEVER_NULL const Verdict *split_sum_up(Arena *arena, const Rule *rule, Verdict *const *each);

#endif
