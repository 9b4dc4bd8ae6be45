/* Strings. Letter case means ASCII letter case, whatever the locale. */
#ifndef CANILOAD_BASE_STR_H
#define CANILOAD_BASE_STR_H

#include <stdbool.h>
#include <string.h>

#include "base/arena.h"

/* NULL equals only NULL. */
static inline bool str_eq(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}
bool str_eq_nocase(const char *a, const char *b);
bool str_starts(const char *text, const char *prefix);
bool str_ends(const char *text, const char *suffix);
NEVER_NULL char *str_lower(Arena *arena, const char *text);
/* Without white space at either end. */
NEVER_NULL char *str_trim(Arena *arena, const char *text);
NEVER_NULL char *str_replace(Arena *arena, const char *text, const char *old, const char *fresh);
/* Reads a whole string as a decimal integer. */
bool str_to_long(long *out, const char *text);
/* Whether it starts with "##[" or "##vso[", which CI services obey anywhere in a line of a log. */
bool str_starts_log_command(const char *text);
/* "s", or "" for a count of 1. */
const char *str_plural(size_t count);

#endif
