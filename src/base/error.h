/* A function that can fail returns false and says why in the Error that its caller passed in. */
#ifndef CANILOAD_BASE_ERROR_H
#define CANILOAD_BASE_ERROR_H

#include <stdbool.h>

#include "base/attributes.h"

typedef struct {
    char message[2048]; /* one line, lower case first, no full stop; cut short if longer */
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts the text and ": " before the message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* `return FAIL(error, "...")`. Macros, so that static analysis sees the false. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_IN(error, ...) (error_prefix(error, __VA_ARGS__), false)

#endif
