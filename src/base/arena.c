#include "base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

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

/* Faulting in a huge page costs about as much as 64 small ones, where the system grants it. */
#define HUGE_PAGE ((size_t)2 << 20)
#define HUGE_PAGE_COST ((size_t)64 * 4096)
enum { FIRST_ROOM = 512 };

typedef struct Block {
    struct Block *next;
    size_t mapped; /* its size; 0 if it is from malloc */
    alignas(max_align_t) char bytes[];
} Block;

typedef struct Deferred {
    struct Deferred *next;
    void (*release)(void *);
    void *object;
} Deferred;

struct Arena {
    Block *blocks;
    char *next; /* things are taken from the start of the room, and text from its end */
    size_t room;
    size_t taken; /* in all its blocks */
    bool huge;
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

void arena_expect_megabytes(Arena *arena) {
    arena->huge = SHARES_BLOCKS;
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
        if (arena->blocks->mapped > 0) {
            munmap(arena->blocks, arena->blocks->mapped);
        } else {
            free(arena->blocks);
        }
        arena->blocks = next;
    }
    free(arena);
}

void arena_defer(Arena *arena, void (*release)(void *), void *object) {
    Deferred *call = ARENA_NEW(arena, Deferred);
    *call = (Deferred){arena->deferred, release, object};
    arena->deferred = call;
}

static void free_adopted(void *arena) {
    arena_free(arena);
}

void arena_adopt(Arena *arena, Arena *other) {
    arena_defer(arena, free_adopted, other);
}

Arena *arena_branch(Arena *arena, size_t bytes) {
    Arena *branch = arena_new();
    arena_adopt(arena, branch);
    branch->huge = arena->huge;
    branch->taken = HUGE_PAGE; /* as if it had had its first */
    if (SHARES_BLOCKS) {
        branch->next = arena_alloc(arena, bytes, 1);
        branch->room = bytes;
    }
    return branch;
}

static size_t aligned(size_t bytes) {
    return (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
}

static char *add_block(Arena *arena, Block *block) {
    if (!block) {
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

static Block *map_huge_block(size_t size) {
    char *area =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED) {
        return NULL;
    }
    size_t lead = HUGE_PAGE - (uintptr_t)area % HUGE_PAGE;
    munmap(area, lead);
    if (lead < HUGE_PAGE) {
        munmap(area + lead + size, HUGE_PAGE - lead);
    }
    Block *block = (Block *)(area + lead);
    madvise(block, size, MADV_HUGEPAGE);
    block->mapped = size;
    return block;
}

/* A little more than one huge page is needed as often as a little less, and then a second would
 * be wasted. So small blocks follow the first, until they have cost as much as it would. */
static bool wants_huge_block(const Arena *arena, size_t bytes) {
    size_t beyond = arena->taken + bytes - HUGE_PAGE;
    return arena->huge && (arena->taken < HUGE_PAGE || beyond > HUGE_PAGE_COST);
}

/* Zeroed bytes, where the room has too few. NULL if there is no memory left. */
static OUT_OF_LINE char *take_from_new_block(Arena *arena, size_t bytes) {
    bool huge = wants_huge_block(arena, bytes);
    if (!SHARES_BLOCKS || (!huge && bytes >= BLOCK_SIZE / 4)) {
        arena->taken += bytes;
        return add_block(arena, calloc(1, sizeof(Block) + bytes));
    }
    /* Many arenas hold only a few strings, so the first block is small. */
    size_t size = huge ? ((sizeof(Block) + aligned(bytes)) / HUGE_PAGE + 1) * HUGE_PAGE
                       : sizeof(Block) + (arena->blocks ? BLOCK_SIZE : aligned(bytes) + FIRST_ROOM);
    arena->taken += size;
    char *start = add_block(arena, huge ? map_huge_block(size) : calloc(1, size));
    size_t room = size - sizeof(Block) - aligned(bytes);
    if (start && room > arena->room) {
        arena->next = start + aligned(bytes);
        arena->room = room;
    }
    return start;
}

void *arena_try_alloc(Arena *arena, size_t bytes) {
    if (bytes >= arena->room || aligned(bytes) > arena->room) {
        return bytes > SIZE_MAX / 2 ? NULL : take_from_new_block(arena, bytes);
    }
    void *memory = arena->next;
    arena->next += aligned(bytes);
    arena->room -= aligned(bytes);
    return memory;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t bytes = 0;
    return allocated(__builtin_mul_overflow(count, size, &bytes) ? NULL
                                                                 : arena_try_alloc(arena, bytes));
}

char *arena_strdup(Arena *arena, const char *text) {
    return text ? arena_strndup(arena, text, strlen(text)) : NULL;
}

char *arena_strndup(Arena *arena, const char *text, size_t length) {
    char *copy = NULL;
    if (length < arena->room) {
        arena->room -= length + 1;
        copy = arena->next + arena->room;
    } else {
        copy = arena_alloc(arena, length + 1, 1);
    }
    return length > 0 ? memcpy(copy, text, length) : copy;
}
