#include "publish/table/region.h"

#include <string.h>

#include "base/str.h"
#include "base/vec.h"

#define PREFIX "caniload:"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    const char *words; /* "begin" or "end", and the name */
    CommentStyle style;
    size_t line;
    size_t start;
    size_t end;
} Marker;
typedef VEC(Marker) Markers;

/* Only HTML's comments may be indented: in the others, that would put the table in a block. */
static const char *comment_text(CommentStyle *style, Arena *arena, const char *line) {
    const char *bare = str_trim(arena, line);
    if (str_starts(bare, "<!--") && str_ends(bare + strlen("<!--"), "-->")) {
        *style = COMMENT_HTML;
        return arena_strndup(arena, bare + strlen("<!--"), strlen(bare) - strlen("<!---->"));
    }
    *style = line[0] == '%' ? COMMENT_MYST : COMMENT_RST;
    return line[0] == '%' ? bare + 1 : str_starts(line, ".. ") ? line + strlen(".. ") : "";
}

/* Gives the fence that is open after this line, or NULL. A row of tildes with nothing after it is
 * taken for the underline of a title. */
static const char *follow_fence(Arena *arena, const char *open, const char *line) {
    const char *bare = str_trim(arena, line);
    size_t length = bare[0] == '`' ? strspn(bare, "`") : strspn(bare, "~");
    if (open) {
        return str_starts(bare, open) && !bare[length] ? NULL : open;
    }
    bool opens = bare[0] == '`' ? !strchr(bare + length, '`') : bare[length] != '\0';
    return length >= strlen("```") && opens ? arena_strndup(arena, bare, length) : NULL;
}

static Markers find_markers(const Buf *page) {
    Arena *arena = page->arena;
    Markers markers = {0};
    const char *fence = NULL;
    size_t at = str_starts(page->data, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    for (size_t number = 1; at < page->size; number++) {
        size_t length = strcspn(page->data + at, "\n");
        const char *line = arena_strndup(arena, page->data + at, length);
        Marker marker = {.line = number, .start = at, .end = at + length + 1};
        const char *comment = str_trim(arena, comment_text(&marker.style, arena, line));
        fence = follow_fence(arena, fence, line);
        /* reStructuredText has no fences, but it has titles underlined with backticks. */
        if ((!fence || marker.style == COMMENT_RST) && str_starts(comment, PREFIX)) {
            marker.words = comment + strlen(PREFIX);
            VEC_PUSH(arena, &markers, marker);
        }
        at = marker.end;
    }
    return markers;
}

/* NULL on an error. */
static const Marker *find_one(const Markers *markers, const char *words, Error *error) {
    const Marker *found = NULL;
    for (size_t i = 0; i < markers->count; i++) {
        if (!str_eq(markers->at[i].words, words)) {
            continue;
        }
        if (found) {
            error_set(error,
                      "lines %zu and %zu both have the marker '" PREFIX "%s'; give each pair "
                      "a name, and choose one with --marker",
                      found->line, markers->at[i].line, words);
            return NULL;
        }
        found = &markers->at[i];
    }
    if (!found) {
        error_set(error,
                  "the marker '" PREFIX "%s' is missing; put it in a comment on a line of its own: "
                  "'<!-- " PREFIX "%s -->', or '.. " PREFIX "%s' in reStructuredText",
                  words, words, words);
    }
    return found;
}

bool region_find(Region *out, const Buf *page, const char *name, Error *error) {
    if (strlen(page->data) < page->size) {
        return FAIL(error, "it holds a NUL byte, so it is UTF-16 or not text; save it as UTF-8");
    }
    Markers markers = find_markers(page);
    const char *suffix = name ? arena_printf(page->arena, " %s", name) : "";
    const Marker *begin = find_one(&markers, arena_printf(page->arena, "begin%s", suffix), error);
    const Marker *end =
        begin ? find_one(&markers, arena_printf(page->arena, "end%s", suffix), error) : NULL;
    if (!end) {
        return false;
    }
    if (end < begin) {
        return FAIL(error, "the end marker on line %zu comes before the begin marker on line %zu",
                    end->line, begin->line);
    }
    if (end > begin + 1) {
        return FAIL(error, "another marker, on line %zu, lies between those on lines %zu and %zu",
                    begin[1].line, begin->line, end->line);
    }
    *out = (Region){begin->end, end->start, begin->style, page->data[begin->end - 2] == '\r'};
    return true;
}

Buf region_replace(const Buf *page, const Region *region, const char *text) {
    Buf out = buf_new(page->arena);
    buf_append(&out, page->data, region->start);
    for (const char *at = arena_printf(page->arena, "\n%s\n", text); *at; at++) {
        buf_puts(&out, region->crlf && *at == '\n' ? "\r" : "");
        buf_putc(&out, *at);
    }
    buf_append(&out, page->data + region->end, page->size - region->end);
    return out;
}
