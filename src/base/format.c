/* arena_printf. Most formats only join strings and numbers, which vsnprintf is slow to do. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/arena.h"

typedef struct {
    char text[512];
    size_t length;
} Draft;

static bool put(Draft *draft, const char *text, size_t length) {
    if (length >= sizeof draft->text - draft->length) {
        return false;
    }
    memcpy(draft->text + draft->length, text, length);
    draft->length += length;
    return true;
}

static bool put_number(Draft *draft, size_t number) {
    char digits[24];
    char *start = digits + sizeof digits;
    do {
        *--start = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return put(draft, start, (size_t)(digits + sizeof digits - start));
}

/* False for any conversion but %s and %zu, and for text that does not fit. */
static bool join(Draft *draft, const char *format, va_list args) {
    bool ok = true;
    while (ok && *format) {
        if (format[0] != '%') {
            const char *end = strchrnul(format, '%');
            ok = put(draft, format, (size_t)(end - format));
            format = end;
        } else if (format[1] == 's') {
            const char *text = va_arg(args, const char *);
            ok = text && put(draft, text, strlen(text));
            format += strlen("%s");
        } else {
            ok = format[1] == 'z' && format[2] == 'u' && put_number(draft, va_arg(args, size_t));
            format += ok ? strlen("%zu") : 0;
        }
    }
    return ok;
}

char *arena_vprintf(Arena *arena, const char *format, va_list args) {
    Draft draft;
    draft.length = 0;
    va_list again;
    va_copy(again, args);
    bool joined = join(&draft, format, again);
    va_end(again);
    if (!joined) {
        va_copy(again, args);
        int length = vsnprintf(draft.text, sizeof draft.text, format, again);
        va_end(again);
        draft.length = length < 0 ? SIZE_MAX - 1 : (size_t)length;
    }
    if (draft.length < sizeof draft.text) {
        return arena_strndup(arena, draft.text, draft.length);
    }
    char *text = arena_alloc(arena, draft.length + 1, 1);
    vsnprintf(text, draft.length + 1, format, args);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = arena_vprintf(arena, format, args);
    va_end(args);
    return text;
}
