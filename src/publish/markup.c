#include "publish/markup.h"

#include <string.h>

#include "base/str.h"
#include "base/utf8.h"

static void put_text(Buf *out, const char *text) {
    enum { ASCII_END = 0x80, REPLACEMENT = 0xfffd };
    while (*text) {
        uint32_t character = 0;
        text += utf8_decode(&character, text);
        if (character == UTF8_INVALID || utf8_is_control(character)) {
            character = REPLACEMENT;
        }
        if (character >= ASCII_END || strchr("<>&\"", (int)character)) {
            buf_printf(out, "&#%u;", (unsigned)character);
        } else {
            buf_putc(out, (char)character);
        }
    }
}

void markup(Buf *out, const char *format, ...) {
    va_list args;
    va_start(args, format);
    while (*format) {
        if (str_starts(format, "%s")) {
            put_text(out, va_arg(args, const char *));
            format += strlen("%s");
        } else if (str_starts(format, "%zu")) {
            buf_printf(out, "%zu", va_arg(args, size_t));
            format += strlen("%zu");
        } else {
            size_t length = 1 + strcspn(format + 1, "%");
            buf_append(out, format, length);
            format += length;
        }
    }
    va_end(args);
}
