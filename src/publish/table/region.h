/* The generated part of someone's page: what lies between the comments "caniload:begin" and
 * "caniload:end", each on a line of its own, and each with the same name after it if a page has
 * several. */
#ifndef CANILOAD_PUBLISH_TABLE_REGION_H
#define CANILOAD_PUBLISH_TABLE_REGION_H

#include "base/buf.h"
#include "base/error.h"

typedef enum {
    COMMENT_HTML, /* <!-- text --> */
    COMMENT_MYST, /* % text */
    COMMENT_RST,  /* .. text */
} CommentStyle;

typedef struct {
    size_t start; /* just after the first marker's line */
    size_t end;   /* where the second marker's line starts */
    CommentStyle style;
    bool crlf;
} Region;

/* `name` may be NULL. Markers in a fenced code block are examples, and do not count. Anything but
 * one pair, in order and with no other marker between them, is an error. */
bool region_find(Region *out, const Buf *page, const char *name, Error *error);
/* The page with `text` in the region, in the page's own line ends. */
Buf region_replace(const Buf *page, const Region *region, const char *text);

#endif
