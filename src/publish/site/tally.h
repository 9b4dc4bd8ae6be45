/* Texts in their first order, each with the names that it holds for. A zeroed one is empty. */
#ifndef CANILOAD_PUBLISH_SITE_TALLY_H
#define CANILOAD_PUBLISH_SITE_TALLY_H

#include "base/map.h"
#include "base/vec.h"

typedef struct {
    Strings texts;
    Map names;
} Tally;

void tally_add(Arena *arena, Tally *tally, const char *text, const char *name);
/* "a, b" for the text of that index. */
NEVER_NULL const char *tally_names(Arena *arena, const Tally *tally, size_t index);

#endif
