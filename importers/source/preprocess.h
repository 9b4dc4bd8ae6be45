/* Preprocessor branches. No macro is expanded and no header is read: each token is labelled with
 * the conditions that it stands under. */
#ifndef CANILOAD_SOURCE_PREPROCESS_H
#define CANILOAD_SOURCE_PREPROCESS_H

#include "source/token.h"

typedef enum { SURELY_NOT, PERHAPS, SURELY } Certainty;

/* One test, and through `outer` all the others that must come out right too. */
typedef struct IfTest {
    const char *test; /* a macro's name, or the tokens of the #if; NULL for an include guard */
    bool wanted;
    const struct IfTest *outer;
} IfTest;

/* The tokens of a file, without #if and its kin, and without what `#if 0` leaves dead. */
Tokens preprocess(Arena *arena, const char *text, size_t size);

/* Adds to `known` that a macro, or the text of an #if, has this value. */
const IfTest *if_test_assume(Arena *arena, const IfTest *known, const char *text, bool value);
/* Whether code under `condition` is compiled. For PERHAPS, `doubt` is a test that is not known. */
Certainty if_test_passes(const char **doubt, const IfTest *condition, const IfTest *known);

#endif
