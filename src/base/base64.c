#include "base/base64.h"

#include <nettle/base64.h>

const char *base64_encode(Arena *arena, const void *bytes, size_t size) {
    char *text = arena_alloc(arena, BASE64_ENCODE_RAW_LENGTH(size) + 1, 1);
    base64_encode_raw(text, size, bytes);
    return text;
}

bool base64_decode(Buf *out, Arena *arena, const char *text, size_t size, Error *error) {
    while (size > 0 && text[size - 1] == '=') {
        size--;
    }
    *out = buf_new(arena);
    buf_reserve(out, BASE64_DECODE_LENGTH(size));
    struct base64_decode_ctx context;
    base64_decode_init(&context);
    if (!base64_decode_update(&context, &out->size, (uint8_t *)out->data, size, text)) {
        return FAIL(error, "not valid base64");
    }
    return context.bits < 6 || FAIL(error, "truncated base64");
}
