/* What one anchor says of one version of its scope. */
#ifndef CANILOAD_SOURCE_ANCHOR_H
#define CANILOAD_SOURCE_ANCHOR_H

#include "source/excerpt.h"

typedef struct {
    bool applies; /* if not, the behaviour's next anchor is tried */
    Certainty holds;
    uint32_t line;      /* of the deciding match or witness; 0 if there is none */
    const char *reason; /* for PERHAPS */
} AnchorResult;

/* `excerpt` must have been found. The result holds nothing of it. */
AnchorResult anchor_apply(Arena *arena, const Anchor *anchor, const Excerpt *excerpt);

#endif
