#include "base/base64.h"

#include <stdint.h>

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const char *base64_encode(Arena *arena, const void *bytes, size_t size) {
    const uint8_t *in = bytes;
    Buf out = buf_new(arena);
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < size ? in[at + i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            buf_append(&out, at + i <= size ? &alphabet[group >> (18 - 6 * i) & 63] : "=", 1);
        }
    }
    return out.data;
}

bool base64_decode(Buf *out, Arena *arena, const char *text, size_t size, Error *error) {
    uint8_t values[256] = {0}; /* each one more than its value, so that 0 is none */
    for (uint8_t i = 0; i < 64; i++) {
        values[(uint8_t)alphabet[i]] = (uint8_t)(i + 1);
    }
    while (size > 0 && text[size - 1] == '=') {
        size--;
    }
    *out = buf_new(arena);
    out->capacity = size / 4 * 3 + 3;
    out->data = arena_alloc(arena, out->capacity, 1);
    uint32_t bits = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t value = values[(uint8_t)text[i]];
        if (value == 0) {
            return FAIL(error, "not valid base64 at character %zu", i + 1);
        }
        bits = (bits & 0xffU) << 6 | (value - 1);
        if (i % 4 > 0) {
            out->data[out->size++] = (char)(bits >> (6 - 2 * (i % 4)) & 0xffU);
        }
    }
    return size % 4 != 1 || FAIL(error, "truncated base64");
}
