#include "base/str.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/buf.h"

bool str_eq_nocase(const char *a, const char *b) {
    return a && b ? strcasecmp(a, b) == 0 : a == b;
}

bool str_starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool str_ends(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t tail = strlen(suffix);
    return tail <= length && strcmp(text + length - tail, suffix) == 0;
}

char *str_lower(Arena *arena, const char *text) {
    char *lower = arena_strndup(arena, text, strlen(text));
    for (char *c = lower; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') {
            *c = (char)(*c - 'A' + 'a');
        }
    }
    return lower;
}

char *str_trim(Arena *arena, const char *text) {
    static const char space[] = " \t\r\n\v\f";
    text += strspn(text, space);
    size_t length = strlen(text);
    while (length > 0 && strchr(space, text[length - 1])) {
        length--;
    }
    return arena_strndup(arena, text, length);
}

char *str_replace(Arena *arena, const char *text, const char *old, const char *fresh) {
    Buf out = buf_new(arena);
    for (const char *at = strstr(text, old); at; at = strstr(text, old)) {
        buf_append(&out, text, (size_t)(at - text));
        buf_puts(&out, fresh);
        text = at + strlen(old);
    }
    buf_puts(&out, text);
    return out.data;
}

bool str_to_long(long *out, const char *text) {
    char *end = NULL;
    errno = 0;
    *out = strtol(text, &end, 10);
    return errno == 0 && end != text && *end == '\0';
}

bool str_starts_log_command(const char *text) {
    return str_starts(text, "##[") || str_starts(text, "##vso[");
}

const char *str_plural(size_t count) {
    return count == 1 ? "" : "s";
}
