/* Writing HTML so that data cannot become markup. */
#ifndef CANILOAD_PUBLISH_MARKUP_H
#define CANILOAD_PUBLISH_MARKUP_H

#include "base/buf.h"

/* The format is markup, and knows only %s and %zu. Each %s comes out as text, in ASCII, fit for an
 * element or a quoted attribute. */
void markup(Buf *out, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
