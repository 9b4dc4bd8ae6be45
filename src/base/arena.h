/* Memory that is freed all at once. Running out of it ends the process with a message and exit
 * status 2, so no caller checks for NULL. */
#ifndef CANILOAD_BASE_ARENA_H
#define CANILOAD_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#include "base/attributes.h"

typedef struct Arena Arena;

NEVER_NULL Arena *arena_new(void);
/* Runs the deferred calls, last first, and then frees everything. NULL is allowed. */
void arena_free(Arena *arena);
/* Has arena_free call release(object), for what another library allocated. */
void arena_defer(Arena *arena, void (*release)(void *), void *object);

/* Passes through what another allocator returned, and ends the process if that is NULL. */
NEVER_NULL void *allocated(void *memory);

/* Zeroed room for `count` items. */
NEVER_NULL void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

/* NULL gives NULL. */
char *arena_strdup(Arena *arena, const char *text);
/* Exactly `length` bytes, and a NUL after them. */
NEVER_NULL char *arena_strndup(Arena *arena, const char *text, size_t length);
NEVER_NULL char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
NEVER_NULL char *arena_vprintf(Arena *arena, const char *format, va_list args) PRINTF_LIKE(2, 0);

#endif
