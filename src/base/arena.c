#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer every allocation is a block of its own, so that overruns are seen. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define BLOCK_SIZE ((size_t)0)
#endif
#endif
#if !defined(BLOCK_SIZE) && defined(__SANITIZE_ADDRESS__)
#define BLOCK_SIZE ((size_t)0)
#endif
#ifndef BLOCK_SIZE
#define BLOCK_SIZE ((size_t)32 * 1024)
#endif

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

static char *add_block(Arena *arena, Block *block) {
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        out_of_memory();
    }
    size_t bytes = count * size;
    if (bytes + 1 > BLOCK_SIZE / 4) {
        return add_block(arena, allocated(calloc(1, sizeof(Block) + bytes)));
    }
    bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->next || bytes > arena->room) {
        arena->next = add_block(arena, allocated(malloc(sizeof(Block) + BLOCK_SIZE)));
        arena->room = BLOCK_SIZE;
    }
    void *memory = memset(arena->next, 0, bytes);
    arena->next += bytes;
    arena->room -= bytes;
    return memory;
}

char *arena_strdup(Arena *arena, const char *text) {
    return text ? arena_strndup(arena, text, strlen(text)) : NULL;
}

char *arena_strndup(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    if (length > 0) {
        memcpy(copy, text, length);
    }
    return copy;
}

/* Most formats only join strings, which vsnprintf is slow to do. Gives the length,
 * or -1 for any other format and for text that does not fit. */
static int join_strings(char *out, size_t room, const char *format, va_list args) {
    size_t length = 0;
    for (; *format; format++) {
        const char *piece = format;
        size_t size = 1;
        if (*format == '%') {
            piece = *++format == 's' ? va_arg(args, const char *) : NULL;
            size = piece ? strlen(piece) : room;
        }
        if (!piece || size >= room - length) {
            return -1;
        }
        if (size == 1) {
            out[length] = *piece;
        } else {
            memcpy(out + length, piece, size);
        }
        length += size;
    }
    return (int)length;
}

char *arena_vprintf(Arena *arena, const char *format, va_list args) {
    char small[256];
    va_list again;
    va_copy(again, args);
    int length = join_strings(small, sizeof small, format, again);
    va_end(again);
    if (length < 0) {
        va_copy(again, args);
        length = vsnprintf(small, sizeof small, format, again);
        va_end(again);
    }
    if (length < 0) {
        out_of_memory();
    }
    if ((size_t)length < sizeof small) {
        return arena_strndup(arena, small, (size_t)length);
    }
    char *text = arena_alloc(arena, (size_t)length + 1, 1);
    vsnprintf(text, (size_t)length + 1, format, args);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = arena_vprintf(arena, format, args);
    va_end(args);
    return text;
}
