#include "base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer every allocation is a block of its own, so that overruns are seen. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SHARES_BLOCKS false
#endif
#endif
#if !defined(SHARES_BLOCKS) && defined(__SANITIZE_ADDRESS__)
#define SHARES_BLOCKS false
#endif
#ifndef SHARES_BLOCKS
#define SHARES_BLOCKS true
#endif

#define BLOCK_SIZE ((size_t)32 * 1024)

enum { FIRST_ROOM = 512 };

typedef struct Block {
    struct Block *next;

    alignas(max_align_t) char bytes[];
} Block;

typedef struct Deferred {
    struct Deferred *next;
    void (*release)(void *);
    void *object;
} Deferred;

struct Arena {
    Block *blocks;
    char *next;
    size_t room;
    Deferred *deferred;
};

static _Noreturn void out_of_memory(void) {
    fputs("caniload: out of memory\n", stderr);
    _Exit(2);
}

void *allocated(void *memory) {
    if (!memory) {
        out_of_memory();
    }
    return memory;
}

Arena *arena_new(void) {
    return allocated(calloc(1, sizeof(Arena)));
}

void arena_free(Arena *arena) {
    if (!arena) {
        return;
    }
    for (const Deferred *call = arena->deferred; call; call = call->next) {
        call->release(call->object);
    }
    while (arena->blocks) {
        Block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    free(arena);
}

void arena_defer(Arena *arena, void (*release)(void *), void *object) {
    Deferred *call = ARENA_NEW(arena, Deferred);
    *call = (Deferred){arena->deferred, release, object};
    arena->deferred = call;
}

static size_t aligned(size_t bytes) {
    return (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
}

static char *add_block(Arena *arena, size_t bytes) {
    Block *block = allocated(calloc(1, sizeof(Block) + bytes));
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) {
        out_of_memory();
    }
    if (!SHARES_BLOCKS || bytes >= BLOCK_SIZE / 4) {
        return add_block(arena, bytes);
    }
    bytes = aligned(bytes);
    if (bytes >= arena->room) {
        /* Many arenas hold only a few strings, so the first block is small. */
        arena->room = arena->blocks ? BLOCK_SIZE : bytes + FIRST_ROOM;
        arena->next = add_block(arena, arena->room);
    }
    void *memory = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return memory;
}

char *arena_strdup(Arena *arena, const char *text) {
    return text ? arena_strndup(arena, text, strlen(text)) : NULL;
}

char *arena_strndup(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return length > 0 ? memcpy(copy, text, length) : copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list args) {
    char *text = NULL;
    int length = vasprintf(&text, format, args);
    if (length < 0) {
        out_of_memory();
    }
    char *copy = arena_strndup(arena, text, (size_t)length);
    free(text);
    return copy;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = arena_vprintf(arena, format, args);
    va_end(args);
    return text;
}
