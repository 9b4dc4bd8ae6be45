#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...) {
    Error fresh; /* the arguments may point into the old message */
    va_list args;
    va_start(args, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, args);
    va_end(args);
    *error = fresh;
}

void error_prefix(Error *error, const char *format, ...) {
    char prefix[sizeof error->message / 2];
    va_list args;
    va_start(args, format);
    vsnprintf(prefix, sizeof prefix, format, args);
    va_end(args);
    error_set(error, "%s: %s", prefix, error->message);
}
