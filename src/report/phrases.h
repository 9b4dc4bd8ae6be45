/* Counts and lists, as every report words them. */
#ifndef CANILOAD_REPORT_PHRASES_H
#define CANILOAD_REPORT_PHRASES_H

#include "base/vec.h"

/* "3 errors" */
NEVER_NULL const char *count_text(Arena *arena, size_t count, const char *noun);
/* "a, b and 4 more" */
NEVER_NULL const char *some_text(Arena *arena, const Strings *items, size_t most);

#endif
