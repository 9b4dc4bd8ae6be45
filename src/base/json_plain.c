#include "base/json_plain.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "base/decimal.h"
#include "base/str.h"

enum { MOST_DEPTH = 64 };

/* Each function takes where to start, and gives where it ended, or NULL. Only a list's own closing
 * byte may be taken from `last`, so nothing else needs to watch for the end of the text. */
typedef struct {
    Arena *arena;
    const char *last;
} Reader;

static const char *skip_space(const char *at) {
    while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') {
        at++;
    }
    return at;
}

static const char *take_by_cjson(cJSON *item, const Reader *reader, const char *at) {
    const char *end = NULL;
    const cJSON *value = cJSON_ParseWithLengthOpts(at, (size_t)(reader->last - at), &end, false);
    if (!value) {
        return NULL;
    }
    item->type = value->type;
    item->valuestring = value->valuestring;
    item->valuedouble = value->valuedouble;
    item->valueint = value->valueint;
    return end;
}

static const char *take_string(cJSON *item, const Reader *reader, const char *at) {
    const char *start = at + 1;
    const char *end = memchr(start, '"', (size_t)(reader->last - start));
    size_t length = end ? (size_t)(end - start) : 0;
    if (!end || memchr(start, '\\', length)) {
        return take_by_cjson(item, reader, at);
    }
    item->type = cJSON_String;
    item->valuestring = arena_try_alloc(reader->arena, length + 1);
    if (!item->valuestring) {
        return NULL;
    }
    memcpy(item->valuestring, start, length);
    return end + 1;
}

static const char *take_number(cJSON *item, const Reader *reader, const char *at) {
    enum { LONGEST = 40 }; /* cJSON cuts a very long one short */
    double number = 0;
    const char *end = decimal_read(&number, at);
    if (!end || end - at > LONGEST) {
        return take_by_cjson(item, reader, at);
    }
    item->type = cJSON_Number;
    item->valuedouble = number;
    item->valueint = number >= INT_MAX ? INT_MAX : number <= INT_MIN ? INT_MIN : (int)number;
    return end;
}

static const char *take_key(cJSON *item, const Reader *reader, const char *at) {
    at = *at == '"' ? take_string(item, reader, at) : NULL;
    at = at ? skip_space(at) : NULL;
    item->string = item->valuestring;
    item->valuestring = NULL;
    return at && *at == ':' ? skip_space(at + 1) : NULL;
}

/* NOLINTBEGIN(misc-no-recursion): the depth has a limit. */

static const char *take_list(cJSON *list, const Reader *reader, const char *at, int depth);

static const char *take_value(cJSON *item, const Reader *reader, const char *at, int depth) {
    switch (*at) {
    case '"':
        return take_string(item, reader, at);
    case '{':
    case '[':
        at = depth < MOST_DEPTH ? take_list(item, reader, at, depth + 1) : NULL;
        return at && at <= reader->last ? at : NULL;
    case 't':
        item->type = cJSON_True;
        item->valueint = 1;
        return str_starts(at, "true") ? at + strlen("true") : NULL;
    case 'f':
        item->type = cJSON_False;
        return str_starts(at, "false") ? at + strlen("false") : NULL;
    case 'n':
        return take_by_cjson(item, reader, at);
    default:
        return *at == '-' || (*at >= '0' && *at <= '9') ? take_number(item, reader, at) : NULL;
    }
}

static const char *take_list(cJSON *list, const Reader *reader, const char *at, int depth) {
    bool object = *at == '{';
    char closing = object ? '}' : ']';
    list->type = object ? cJSON_Object : cJSON_Array;
    at = skip_space(at + 1);
    if (*at == closing) {
        return at + 1;
    }
    for (cJSON *previous = NULL;; at = skip_space(at + 1)) {
        cJSON *item = arena_try_alloc(reader->arena, sizeof *item);
        at = !item ? NULL : object ? take_key(item, reader, at) : at;
        at = at ? take_value(item, reader, at, depth) : NULL;
        if (!at) {
            return NULL;
        }
        /* The first item's `prev` is the last. */
        *(previous ? &previous->next : &list->child) = item;
        item->prev = previous;
        list->child->prev = previous = item;
        at = skip_space(at);
        if (*at != ',') {
            return *at == closing ? at + 1 : NULL;
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

cJSON *json_plain_read(Arena *arena, const char *text, size_t size) {
    if (size < 2 || text[size - 1] != (text[0] == '{' ? '}' : ']') ||
        (text[0] != '{' && text[0] != '[')) {
        return NULL;
    }
    Reader reader = {arena, text + size - 1};
    cJSON *root = arena_try_alloc(arena, sizeof *root);
    return root && take_list(root, &reader, text, 0) == text + size ? root : NULL;
}
