/* Preprocessor branches. No macro is expanded and no header is read: each token is labelled with the
 * conditions that it stands under. */
#ifndef CANILOAD_SOURCE_PREPROCESS_H
#define CANILOAD_SOURCE_PREPROCESS_H

#include "source/token.h"

typedef enum { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES } Truth;

/* One test, and through `outer` all the others that must come out right too. */
typedef struct Condition {
    const char *test; /* a macro's name, or the tokens of the #if; NULL for an include guard */
    bool wanted;
    const struct Condition *outer;
} Condition;

/* The tokens of a file, without #if and its kin, and without what `#if 0` leaves dead. */
Tokens preprocess(Arena *arena, const char *text, size_t size);

/* Adds to `known` that a macro, or the text of an #if, has this value. */
const Condition *condition_assume(Arena *arena, const Condition *known, const char *text, bool value);
/* Whether code under `condition` is compiled. For TRUTH_MAYBE, `doubt` is a test that is not known. */
Truth condition_truth(const char **doubt, const Condition *condition, const Condition *known);

#endif
