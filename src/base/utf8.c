#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

#include "base/buf.h"

size_t utf8_decode(uint32_t *out, const char *text) {
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text,
                                               (utf8proc_ssize_t)strnlen(text, 3) + 1, &character);
    *out = length > 0 ? (uint32_t)character : UTF8_INVALID;
    return length > 0 ? (size_t)length : 1;
}

bool utf8_is_valid(const char *bytes, size_t size) {
    return utf8proc_decompose((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)size, NULL, 0,
                              0) >= 0;
}

const char *utf8_escape_invalid(Arena *arena, const char *text) {
    Buf valid = buf_new(arena);
    for (size_t length = 0; *text; text += length) {
        uint32_t character = 0;
        length = utf8_decode(&character, text);
        if (character == UTF8_INVALID) {
            buf_printf(&valid, "\\x%02x", (unsigned)(unsigned char)*text);
        } else {
            buf_append(&valid, text, length);
        }
    }
    return valid.data;
}

static bool within(uint32_t value, uint32_t low, uint32_t high) {
    return value >= low && value <= high;
}

bool utf8_is_control(uint32_t character) {
    return character < 0x20 || within(character, 0x7f, 0x9f) || within(character, 0x2028, 0x202e) ||
           within(character, 0x2066, 0x2069);
}

bool utf8_is_space(uint32_t character) {
    return utf8proc_category((utf8proc_int32_t)character) == UTF8PROC_CATEGORY_ZS;
}

size_t utf8_columns(uint32_t character) {
    return (size_t)utf8proc_charwidth((utf8proc_int32_t)character);
}
