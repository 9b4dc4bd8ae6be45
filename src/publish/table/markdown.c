/* GitHub's Markdown, and MyST, which differs here only in its captions. */
#include <ctype.h>
#include <string.h>

#include "publish/table/document.h"
#include "report/term.h"

static bool is_markup(const char *text, size_t at) {
    unsigned char byte = (unsigned char)text[at];
    if (byte == '_') { /* within a word it cannot start or end emphasis */
        return at == 0 || !isalnum((unsigned char)text[at - 1]) ||
               !isalnum((unsigned char)text[at + 1]);
    }
    return strchr("\\`*[]<>|&~${}", byte) != NULL;
}

/* A heading, list or the like begins with punctuation, perhaps after a number. */
static bool starts_block(const char *text, size_t at) {
    size_t digits = strspn(text, "0123456789");
    return at == digits &&
           (at == 0 ? ispunct((unsigned char)text[0]) != 0
                    : strchr(".)", text[at]) && (text[at + 1] == ' ' || !text[at + 1]));
}

static void put_text(Buf *out, const char *text, bool first) {
    text += first ? strspn(text, " ") : 0;
    for (size_t i = 0; text[i]; i++) {
        if (is_markup(text, i) || (first && starts_block(text, i))) {
            buf_putc(out, '\\');
        }
        buf_putc(out, text[i]);
    }
}

/* Longer than any run of backticks in the text. */
static const char *fence_for(Arena *arena, const char *text) {
    Buf fence = buf_new(arena);
    do {
        buf_putc(&fence, '`');
    } while (strstr(text, fence.data));
    return fence.data;
}

static void put_code(Buf *out, const char *text, bool in_cell) {
    const char *fence = fence_for(out->arena, text);
    const char *pad = strchr(text, '`') || text[0] == ' ' ? " " : ""; /* which the reader strips */
    buf_printf(out, "%s%s", fence, pad);
    for (; *text; text++) {
        buf_puts(out, in_cell && *text == '|' ? "\\" : "");
        buf_putc(out, *text);
    }
    buf_printf(out, "%s%s", pad, fence);
}

static void put_phrase(Buf *out, const Document *document, const Phrase *phrase, bool in_cell) {
    for (size_t i = 0; i < phrase->count; i++) {
        const char *text = term_safe(out->arena, phrase->at[i].text);
        switch (phrase->at[i].kind) {
        case PIECE_TEXT:
            put_text(out, text, i == 0 && !in_cell);
            break;
        case PIECE_STRONG:
            buf_puts(out, "**");
            put_text(out, text, false);
            buf_puts(out, "**");
            break;
        case PIECE_CODE:
            put_code(out, text, in_cell);
            break;
        case PIECE_LINK:
            buf_putc(out, '[');
            put_text(out, text, false);
            buf_printf(out, "](%s)", phrase->at[i].address);
            break;
        case PIECE_TAG:
            buf_printf(out, "[%s]", text);
            break;
        case PIECE_NOTE:
            buf_printf(out, "[^%s-%s]", document->label, text);
            break;
        }
    }
}

static void put_grid(Buf *out, const Document *document, const Block *grid) {
    for (size_t i = 0; i < grid->phrases.count; i++) {
        buf_puts(out, grid->phrases.at[i].count > 0 ? "| " : "|");
        put_phrase(out, document, &grid->phrases.at[i], true);
        buf_puts(out, (i + 1) % grid->columns == 0 ? " |\n" : " ");
        for (size_t j = 0; i + 1 == grid->columns && j < grid->columns; j++) {
            buf_puts(out, j + 1 < grid->columns ? "|---" : "|---|\n");
        }
    }
}

/* A caption is no heading, since the level that would fit the page is not known. */
static const char *markdown(const Document *document, const char *before_caption,
                            const char *after_caption) {
    Buf out = buf_new(document->arena);
    for (size_t i = 0; i < document->blocks.count; i++) {
        const Block *block = document->blocks.at[i];
        buf_puts(&out, i > 0 ? "\n" : "");
        if (block->kind == BLOCK_GRID) {
            put_grid(&out, document, block);
            continue;
        }
        bool caption = block->kind == BLOCK_CAPTION;
        for (size_t j = 0; j < block->phrases.count; j++) {
            buf_puts(&out, caption ? before_caption : block->kind == BLOCK_LIST ? "- " : "");
            put_phrase(&out, document, &block->phrases.at[j], false);
            buf_printf(&out, "%s\n", caption ? after_caption : "");
        }
    }
    for (size_t i = 0; i < document->notes.count; i++) {
        buf_printf(&out, "%s[^%s-%zu]: ", i == 0 ? "\n" : "", document->label, i + 1);
        put_phrase(&out, document, &document->notes.at[i], false);
        buf_putc(&out, '\n');
    }
    return out.data;
}

const char *document_markdown(const Document *document) {
    return markdown(document, "**", "**");
}

const char *document_myst(const Document *document) {
    return markdown(document, "```{rubric} ", "\n```");
}
