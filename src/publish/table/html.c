/* An HTML fragment with no styles of its own, so that it takes on those of the page. */
#include "publish/markup.h"
#include "publish/table/document.h"

static void put_phrase(Buf *out, const Document *document, const Phrase *phrase) {
    for (size_t i = 0; i < phrase->count; i++) {
        const char *text = phrase->at[i].text;
        switch (phrase->at[i].kind) {
        case PIECE_TEXT:
            markup(out, "%s", text);
            break;
        case PIECE_STRONG:
            markup(out, "<strong>%s</strong>", text);
            break;
        case PIECE_CODE:
            markup(out, "<code>%s</code>", text);
            break;
        case PIECE_LINK:
            markup(out, "<a href=\"%s\">%s</a>", phrase->at[i].address, text);
            break;
        case PIECE_TAG:
            markup(out, "[%s]", text);
            break;
        case PIECE_NOTE:
            markup(out, "<sup><a href=\"#%s-%s\">%s</a></sup>", document->label, text, text);
            break;
        }
    }
}

static void put_grid(Buf *out, const Document *document, const Block *grid) {
    markup(out, "<table>\n<thead>\n");
    for (size_t i = 0; i < grid->phrases.count; i++) {
        bool first = i % grid->columns == 0;
        const char *scope = i < grid->columns ? "col" : first ? "row" : NULL;
        buf_puts(out, first ? "<tr>" : "");
        if (scope) {
            markup(out, "<th scope=\"%s\">", scope);
        } else {
            markup(out, "<td>");
        }
        put_phrase(out, document, &grid->phrases.at[i]);
        buf_puts(out, scope ? "</th>" : "</td>");
        buf_puts(out, (i + 1) % grid->columns == 0 ? "</tr>\n" : "");
        buf_puts(out, i + 1 == grid->columns ? "</thead>\n<tbody>\n" : "");
    }
    markup(out, "</tbody>\n</table>\n");
}

static void put_each(Buf *out, const Document *document, const Block *block, const char *before,
                     const char *after) {
    for (size_t i = 0; i < block->phrases.count; i++) {
        buf_puts(out, before);
        put_phrase(out, document, &block->phrases.at[i]);
        buf_puts(out, after);
    }
}

static void put_block(Buf *out, const Document *document, const Block *block) {
    switch (block->kind) {
    case BLOCK_PARAGRAPH:
        put_each(out, document, block, "<p>", "</p>\n");
        break;
    case BLOCK_CAPTION:
        put_each(out, document, block, "<p><strong>", "</strong></p>\n");
        break;
    case BLOCK_LIST:
        markup(out, "<ul>\n");
        put_each(out, document, block, "<li>", "</li>\n");
        markup(out, "</ul>\n");
        break;
    case BLOCK_GRID:
        put_grid(out, document, block);
        break;
    }
}

const char *document_html(const Document *document) {
    Buf out = buf_new(document->arena);
    markup(&out, "<div class=\"caniload\">\n");
    for (size_t i = 0; i < document->blocks.count; i++) {
        put_block(&out, document, document->blocks.at[i]);
    }
    buf_puts(&out, document->notes.count > 0 ? "<p><strong>Notes</strong></p>\n<ol>\n" : "");
    for (size_t i = 0; i < document->notes.count; i++) {
        markup(&out, "<li id=\"%s-%zu\">", document->label, i + 1);
        put_phrase(&out, document, &document->notes.at[i]);
        markup(&out, "</li>\n");
    }
    buf_puts(&out, document->notes.count > 0 ? "</ol>\n</div>\n" : "</div>\n");
    return out.data;
}
