#include "base/vec.h"

#include <stdlib.h>
#include <string.h>

#include "base/buf.h"
#include "base/str.h"

void *vec_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    /* Most hold one item or two, so room for more is given only where it is cheap. */
    size_t least = size <= sizeof(void *) ? 4 : size <= 4 * sizeof(void *) ? 2 : 1;
    *capacity = count < least ? least : count * 2;
    void *larger = arena_alloc(arena, *capacity, size);
    if (items && count > 0) {
        memcpy(larger, items, count * size);
    }
    return larger;
}

static void merge_sort(char *items, char *spare, size_t count, size_t size,
                       int (*compare)(const void *, const void *)) {
    if (count < 2) {
        return;
    }
    size_t half = count / 2;
    merge_sort(items, spare, half, size, compare);
    merge_sort(items + half * size, spare, count - half, size, compare);
    memcpy(spare, items, half * size);
    for (size_t left = 0, right = half, out = 0; left < half; out++) {
        if (right < count && compare(items + right * size, spare + left * size) < 0) {
            memcpy(items + out * size, items + right++ * size, size);
        } else {
            memcpy(items + out * size, spare + left++ * size, size);
        }
    }
}

void vec_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    char *spare = allocated(malloc((count / 2 + 1) * size));
    merge_sort(items, spare, count, size, compare);
    free(spare);
}

bool strings_contain(const Strings *strings, const char *text) {
    for (size_t i = 0; i < strings->count; i++) {
        if (str_eq(strings->at[i], text)) {
            return true;
        }
    }
    return false;
}

void strings_add_once(Arena *arena, Strings *strings, const char *text) {
    if (!strings_contain(strings, text)) {
        VEC_PUSH(arena, strings, text);
    }
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_append(Arena *arena, Strings *strings, const Strings *more) {
    for (size_t i = 0; i < more->count; i++) {
        VEC_PUSH(arena, strings, more->at[i]);
    }
}

void strings_sort(Strings *strings) {
    VEC_SORT(strings, compare_strings);
}

static char *join(Arena *arena, const Strings *strings, const char *separator, const char *last) {
    Buf text = buf_new(arena);
    for (size_t i = 0; i < strings->count; i++) {
        if (i > 0) {
            buf_puts(&text, i + 1 == strings->count ? last : separator);
        }
        buf_puts(&text, strings->at[i]);
    }
    return text.data;
}

char *strings_join(Arena *arena, const Strings *strings, const char *separator) {
    return join(arena, strings, separator, separator);
}

char *strings_list(Arena *arena, const Strings *strings, const char *conjunction) {
    return join(arena, strings, ", ", arena_printf(arena, " %s ", conjunction));
}

Strings strings_split(Arena *arena, const char *text, char separator) {
    Strings pieces = {0};
    for (const char *end = strchr(text, separator); end; end = strchr(text, separator)) {
        VEC_PUSH(arena, &pieces, arena_strndup(arena, text, (size_t)(end - text)));
        text = end + 1;
    }
    VEC_PUSH(arena, &pieces, arena_strdup(arena, text));
    return pieces;
}
