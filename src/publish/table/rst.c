/* reStructuredText, with list tables, which need no column widths. */
#include <ctype.h>
#include <string.h>

#include "publish/table/document.h"
#include "report/term.h"

static bool is_markup(const char *text, size_t at) {
    unsigned char next = (unsigned char)text[at + 1];
    switch (text[at]) {
    case '_': /* a reference ends in one */
        return !isalnum(next);
    case ':': /* an address, a role, or the start of a literal block */
        return next != ' ';
    case '-': /* Sphinx would make a dash of two */
        return next == '-';
    default:
        return strchr("\\`*|@", text[at]) != NULL;
    }
}

/* A list, directive or the like begins with punctuation, or with a word such as "1." or "iv)". */
static bool may_start_block(const char *text) {
    size_t word = strcspn(text, " ");
    return !isalnum((unsigned char)text[0]) || strchr(".)", text[word - 1]);
}

static void put_text(Buf *out, const char *text) {
    for (size_t i = 0; text[i]; i++) {
        buf_puts(out, is_markup(text, i) ? "\\" : "");
        buf_putc(out, text[i]);
    }
}

static void put_piece(Buf *out, const Document *document, const Piece *piece, const char *text) {
    switch (piece->kind) {
    case PIECE_TEXT:
        put_text(out, text);
        break;
    case PIECE_STRONG:
        buf_puts(out, "**");
        put_text(out, text);
        buf_puts(out, "**");
        break;
    case PIECE_CODE:
        buf_printf(out, "``%s``", text);
        break;
    case PIECE_LINK:
        buf_putc(out, '`');
        put_text(out, text);
        buf_printf(out, " <%s>`__", piece->address);
        break;
    case PIECE_TAG:
        buf_printf(out, "[%s]", text);
        break;
    case PIECE_NOTE:
        buf_printf(out, "[#%s-%s]_", document->label, text);
        break;
    }
}

/* An escaped space comes to nothing. It keeps text from starting a block, and lets inline markup
 * touch a word. */
static void put_line(Buf *out, const Document *document, const char *lead, const Phrase *phrase) {
    buf_append(out, lead, strlen(lead) - (phrase->count == 0 && lead[0])); /* no trailing space */
    for (size_t i = 0; i < phrase->count; i++) {
        const char *text = term_safe(out->arena, phrase->at[i].text);
        PieceKind kind = phrase->at[i].kind;
        bool parted = i == 0 ? kind != PIECE_TEXT || !may_start_block(text)
                             : out->data[out->size - 1] == ' ' || strchr(" .,:;", text[0]);
        buf_puts(out, parted ? "" : "\\ ");
        put_piece(out, document, &phrase->at[i], text);
    }
    buf_putc(out, '\n');
}

static const char *lead_of(const Block *block, size_t index) {
    switch (block->kind) {
    case BLOCK_CAPTION:
        return ".. rubric:: ";
    case BLOCK_LIST:
        return "- ";
    case BLOCK_GRID:
        return index % block->columns == 0 ? "   * - " : "     - ";
    default:
        return "";
    }
}

const char *document_rst(const Document *document) {
    Buf out = buf_new(document->arena);
    for (size_t i = 0; i < document->blocks.count; i++) {
        const Block *block = document->blocks.at[i];
        buf_puts(&out, i > 0 ? "\n" : "");
        if (block->kind == BLOCK_GRID) {
            buf_puts(&out, ".. list-table::\n   :header-rows: 1\n   :widths: auto\n\n");
        }
        for (size_t j = 0; j < block->phrases.count; j++) {
            put_line(&out, document, lead_of(block, j), &block->phrases.at[j]);
        }
    }
    buf_puts(&out, document->notes.count > 0 ? "\n.. rubric:: Notes\n\n" : "");
    for (size_t i = 0; i < document->notes.count; i++) {
        put_line(&out, document, arena_printf(out.arena, ".. [#%s-%zu] ", document->label, i + 1),
                 &document->notes.at[i]);
    }
    return out.data;
}
