#include "publish/table/document.h"

#include "base/buf.h"

Block *document_add(Document *document, BlockKind kind) {
    Block *block = ARENA_NEW(document->arena, Block);
    block->kind = kind;
    VEC_PUSH(document->arena, &document->blocks, block);
    return block;
}

Phrase *block_add(Document *document, Block *block, PieceKind kind, const char *text) {
    VEC_PUSH(document->arena, &block->phrases, (Phrase){0});
    Phrase *phrase = &block->phrases.at[block->phrases.count - 1];
    phrase_add(document, phrase, kind, text);
    return phrase;
}

void phrase_add(Document *document, Phrase *phrase, PieceKind kind, const char *text) {
    if (text[0]) {
        VEC_PUSH(document->arena, phrase, (Piece){kind, text});
    }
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
