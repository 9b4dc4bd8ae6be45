/* Reading decimal numbers, which strtod is slow to do. */
#ifndef CANILOAD_BASE_DECIMAL_H
#define CANILOAD_BASE_DECIMAL_H

/* For the usual ones: an optional minus, up to 19 digits with an optional point between them, and a
 * small exponent. Gives strtod's value and where the number ends, or NULL for anything else. Some
 * byte that is no part of a number must follow. */
const char *decimal_read(double *out, const char *text);

#endif
