#include "publish/table/document.h"

#include <string.h>

#include "base/buf.h"
#include "base/digest.h"
#include "publish/table/wording.h"

Document document_new(Arena *arena, const char *identity) {
    Digest digest = digest_of(identity, strlen(identity));
    return (Document){.arena = arena, .label = arena_printf(arena, "n%.4s", digest.hex)};
}

Block *document_add(Document *document, BlockKind kind) {
    Block *block = ARENA_NEW(document->arena, Block);
    block->kind = kind;
    VEC_PUSH(document->arena, &document->blocks, block);
    return block;
}

Block *document_add_titled(Document *document, BlockKind kind, const char *caption) {
    block_add(document, document_add(document, BLOCK_CAPTION), PIECE_TEXT, caption);
    return document_add(document, kind);
}

Phrase *block_add(Document *document, Block *block, PieceKind kind, const char *text) {
    VEC_PUSH(document->arena, &block->phrases, (Phrase){0});
    Phrase *phrase = &block->phrases.at[block->phrases.count - 1];
    phrase_add(document, phrase, kind, text);
    return phrase;
}

void phrase_add(Document *document, Phrase *phrase, PieceKind kind, const char *text) {
    if (text[0]) {
        VEC_PUSH(document->arena, phrase, (Piece){.kind = kind, .text = text});
    }
}

void phrase_add_prose(Document *document, Phrase *phrase, const char *prose) {
    Strings pieces = prose_pieces(document->arena, prose);
    for (size_t i = 0; i < pieces.count; i++) {
        phrase_add(document, phrase, i % 2 ? PIECE_CODE : PIECE_TEXT, pieces.at[i]);
    }
}

void phrase_add_outcome(Document *document, Phrase *phrase, Outcome outcome) {
    bool grave = outcome >= OUTCOME_WRONG && outcome != OUTCOME_UNKNOWN;
    phrase_add(document, phrase, grave ? PIECE_STRONG : PIECE_TEXT, outcome_name(outcome));
}

void phrase_add_link(Document *document, Phrase *phrase, const char *text, const char *address) {
    VEC_PUSH(document->arena, phrase, (Piece){PIECE_LINK, text, address});
}

void phrase_add_note(Document *document, Phrase *phrase, Phrase note) {
    Buf key = buf_new(document->arena);
    for (size_t i = 0; i < note.count; i++) {
        buf_puts(&key, note.at[i].text);
    }
    char *number = map_get(&document->note_numbers, key.data);
    if (!number) {
        VEC_PUSH(document->arena, &document->notes, note);
        number = arena_printf(document->arena, "%zu", document->notes.count);
        map_put(document->arena, &document->note_numbers, key.data, number);
    }
    phrase_add(document, phrase, PIECE_TEXT, " ");
    phrase_add(document, phrase, PIECE_NOTE, number);
}
