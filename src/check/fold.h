/* Makes one finding of two that say the same thing. */
#ifndef CANILOAD_CHECK_FOLD_H
#define CANILOAD_CHECK_FOLD_H

#include "check/check.h"

/* Where a feature and one that it refines are findings on the same part, the refinement takes the
 * other's place if it is worse, and gives way if it is the same. A milder one is another fault. */
void fold_repeats(Check *check);

#endif
