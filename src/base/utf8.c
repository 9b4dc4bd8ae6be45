#include "base/utf8.h"

size_t utf8_decode(uint32_t *out, const char *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *out = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    *out = UTF8_INVALID;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) {
        return 1;
    }
    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t value = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 1;
        }
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < least[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
        return 1;
    }
    *out = value;
    return length;
}

static bool within(uint32_t value, uint32_t low, uint32_t high) {
    return value >= low && value <= high;
}

bool utf8_is_control(uint32_t character) {
    return character < 0x20 || within(character, 0x7f, 0x9f) || within(character, 0x2028, 0x202e) ||
           within(character, 0x2066, 0x2069);
}

size_t utf8_columns(uint32_t character) {
    if (within(character, 0x300, 0x36f) || within(character, 0x200b, 0x200f)) {
        return 0;
    }
    bool wide = within(character, 0x1100, 0x115f) || within(character, 0x2e80, 0xa4cf) ||
                within(character, 0xac00, 0xd7a3) || within(character, 0xf900, 0xfaff) ||
                within(character, 0xff00, 0xff60) || within(character, 0x1f300, 0x1faff) ||
                within(character, 0x20000, 0x3fffd);
    return wide ? 2 : 1;
}
