#include "base/base64.h"

#include <stdint.h>
#include <string.h>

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

bool base64_decode(Buf *out, const char *text) {
    size_t digits = strspn(text, alphabet);
    size_t padding = strspn(text + digits, "=");
    if (text[digits + padding] || padding > 2 || (digits + padding) % 4 != 0) {
        return false;
    }
    uint32_t bits = 0;
    for (size_t i = 0; i < digits; i++) {
        bits = bits << 6 | (uint32_t)(strchr(alphabet, text[i]) - alphabet);
        if (i % 4 != 0) {
            buf_putc(out, (char)(bits >> (6 - 2 * (i % 4)) & 0xFF));
        }
    }
    return true;
}
