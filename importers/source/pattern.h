/* Patterns of a few tokens, as docs/contributing/data.md defines them. */
#ifndef CANILOAD_SOURCE_PATTERN_H
#define CANILOAD_SOURCE_PATTERN_H

#include "base/error.h"
#include "source/functions.h"
#include "source/preprocess.h"

enum { PATTERN_MOST_TOKENS = 12, PATTERN_WIDEST_GAP = 40 };

typedef struct {
    const char *text;
    Tokens tokens;
} Pattern;

typedef struct {
    Certainty found;   /* PERHAPS if that depends on a preprocessor condition */
    uint32_t line;     /* where it starts */
    const char *doubt; /* that condition */
} PatternMatch;

/* Refuses what is too long, could be a statement, or would match anything. */
bool pattern_parse(Pattern *out, Arena *arena, const char *text, Error *error);
/* The first match in the code that is compiled when `known` holds. */
PatternMatch pattern_find(const Pattern *pattern, Span code, const IfTest *known);

#endif
