/* Matching the names that people type. */
#ifndef CANILOAD_BASE_NAME_H
#define CANILOAD_BASE_NAME_H

#include "base/error.h"
#include "base/vec.h"

/* The name in lower case and American spelling, with only its letters and digits. */
NEVER_NULL char *name_key(Arena *arena, const char *name);
/* Up to `most` of the choices that `typed` could be a slip for or a part of, nearest first. */
Strings name_suggest(Arena *arena, const char *typed, const Strings *choices, size_t most);
/* Sets "unknown KIND 'typed'", the nearest choice if there is one, and all the choices. */
void name_unknown(Error *error, const char *kind, const char *typed, const Strings *choices);

#endif
