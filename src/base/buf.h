/* A growable run of bytes in an arena, always followed by a NUL. */
#ifndef CANILOAD_BASE_BUF_H
#define CANILOAD_BASE_BUF_H

#include <stdbool.h>

#include "base/arena.h"

typedef struct {
    Arena *arena;
    char *data; /* never NULL; moves as the buffer grows */
    size_t size;
    size_t capacity;
    size_t ceiling;
    bool overflowed; /* an append would have passed the ceiling; it and all later ones were dropped
                      */
} Buf;

Buf buf_new(Arena *arena);
/* For bytes from outside: never holds more than `ceiling`. */
Buf buf_with_ceiling(Arena *arena, size_t ceiling);
/* Makes room for `size` bytes in all, which spares it growing. */
void buf_reserve(Buf *buf, size_t size);
void buf_append(Buf *buf, const void *bytes, size_t size);
void buf_puts(Buf *buf, const char *text);
void buf_putc(Buf *buf, char byte);
void buf_printf(Buf *buf, const char *format, ...) PRINTF_LIKE(2, 3);
/* Keeps the first `size` bytes. */
void buf_truncate(Buf *buf, size_t size);

#endif
