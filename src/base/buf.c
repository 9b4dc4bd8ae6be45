#include "base/buf.h"

#include <stdint.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

Buf buf_new(Arena *arena) {
    return buf_with_ceiling(arena, SIZE_MAX / 4);
}

Buf buf_with_ceiling(Arena *arena, size_t ceiling) {
    return (Buf){arena, arena_alloc(arena, FIRST_CAPACITY, 1), 0, FIRST_CAPACITY, ceiling, false};
}

void buf_reserve(Buf *buf, size_t size) {
    if (size >= buf->capacity) {
        buf->capacity = size + 1;
        buf->data = memcpy(arena_alloc(buf->arena, buf->capacity, 1), buf->data, buf->size);
    }
}

void buf_append(Buf *buf, const void *bytes, size_t size) {
    if (buf->overflowed || size > buf->ceiling - buf->size) {
        buf->overflowed = true;
        return;
    }
    size_t needed = buf->size + size;
    if (needed >= buf->capacity) {
        size_t doubled = buf->capacity < buf->ceiling / 2 ? buf->capacity * 2 : buf->ceiling;
        buf_reserve(buf, needed > doubled ? needed : doubled);
    }
    if (size > 0) {
        memcpy(buf->data + buf->size, bytes, size);
    }
    buf->size += size;
    buf->data[buf->size] = '\0';
}

void buf_puts(Buf *buf, const char *text) {
    buf_append(buf, text, strlen(text));
}

void buf_putc(Buf *buf, char byte) {
    buf_append(buf, &byte, 1);
}

void buf_printf(Buf *buf, const char *format, ...) {
    va_list args;
    va_start(args, format);
    buf_puts(buf, arena_vprintf(buf->arena, format, args));
    va_end(args);
}

void buf_truncate(Buf *buf, size_t size) {
    if (size < buf->size) {
        buf->size = size;
        buf->data[size] = '\0';
    }
}
