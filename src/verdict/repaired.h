/* What a fixture came to once `fix` had repaired it. That is another file, so no verdict weighs it.
 */
#ifndef CANILOAD_VERDICT_REPAIRED_H
#define CANILOAD_VERDICT_REPAIRED_H

#include "verdict/advice.h"

typedef struct {
    Repairs repairs;
    Outcome outcome;
    const char *frame; /* may be NULL */
} Repaired;

/* For the same fixture on the same run; NULL if none is shipped. */
const Repaired *repaired_after(Engine *engine, const Observation *observation);

#endif
