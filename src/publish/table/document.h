/* A table and the text around it, in no particular markup. No string here is escaped yet. */
#ifndef CANILOAD_PUBLISH_TABLE_DOCUMENT_H
#define CANILOAD_PUBLISH_TABLE_DOCUMENT_H

#include "base/map.h"
#include "base/vec.h"
#include "verdict/outcome.h"

typedef enum {
    PIECE_TEXT,
    PIECE_STRONG,
    PIECE_CODE, /* a backtick in it is safe in all but reStructuredText */
    PIECE_LINK, /* to an address from the catalogue */
    PIECE_TAG,  /* an evidence tag, shown in brackets */
    PIECE_NOTE, /* a reference to the footnote whose number is the text */
} PieceKind;

typedef struct {
    PieceKind kind;
    const char *text;
    const char *address; /* of a link */
} Piece;

typedef VEC(Piece) Phrase;
typedef VEC(Phrase) Phrases;

typedef enum { BLOCK_PARAGRAPH, BLOCK_CAPTION, BLOCK_LIST, BLOCK_GRID } BlockKind;

typedef struct {
    BlockKind kind;
    /* One; a list's items; or a grid's cells row by row, the header first. */
    Phrases phrases;
    size_t columns;
} Block;

typedef struct {
    Arena *arena;
    /* Starts the footnotes' labels, so that several tables can share a page. */
    const char *label;
    VEC(Block *) blocks;
    Phrases notes; /* numbered from 1 */
    Map note_numbers;
} Document;

/* `identity` differs between the documents of one page. */
Document document_new(Arena *arena, const char *identity);
NEVER_NULL Block *document_add(Document *document, BlockKind kind);
/* A caption, and the block that it is for. */
NEVER_NULL Block *document_add_titled(Document *document, BlockKind kind, const char *caption);
/* Starts the block's next phrase. The result is good until the next call for that block. */
NEVER_NULL Phrase *block_add(Document *document, Block *block, PieceKind kind, const char *text);
/* Empty text adds nothing. */
void phrase_add(Document *document, Phrase *phrase, PieceKind kind, const char *text);
/* The catalogue's text, in which backticks mark code. */
void phrase_add_prose(Document *document, Phrase *phrase, const char *prose);
/* Its name, which stands out if the model is spoiled or does not load. */
void phrase_add_outcome(Document *document, Phrase *phrase, Outcome outcome);
void phrase_add_link(Document *document, Phrase *phrase, const char *text, const char *address);
/* Adds a reference to a footnote. Footnotes that read the same are one. */
void phrase_add_note(Document *document, Phrase *phrase, Phrase note);

/* Each gives whole lines. */
NEVER_NULL const char *document_markdown(const Document *document);
NEVER_NULL const char *document_myst(const Document *document);
NEVER_NULL const char *document_rst(const Document *document);
NEVER_NULL const char *document_html(const Document *document);

#endif
