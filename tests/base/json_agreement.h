/* For the property test and the fuzzer that hold the short cuts through JSON and through numbers
 * against cJSON and strtod. */
#ifndef CANILOAD_TESTS_JSON_AGREEMENT_H
#define CANILOAD_TESTS_JSON_AGREEMENT_H

#include <math.h>
#include <stdlib.h>

#include "base/decimal.h"
#include "base/json.h"

static inline bool same_double(double a, double b) {
    return a == b && !signbit(a) == !signbit(b);
}

static inline bool decimal_readers_agree(const char *text) {
    double number = 0;
    const char *end = decimal_read(&number, text);
    char *plain_end = NULL;
    return !end || (same_double(number, strtod(text, &plain_end)) && end == plain_end);
}

/* NOLINTNEXTLINE(misc-no-recursion): cJSON bounds the depth. */
static inline bool json_trees_agree(const cJSON *a, const cJSON *b) {
    if (a->type != b->type || a->valueint != b->valueint ||
        !same_double(a->valuedouble, b->valuedouble) || !str_eq(a->string, b->string) ||
        !str_eq(a->valuestring, b->valuestring)) {
        return false;
    }
    const cJSON *item = a->child;
    const cJSON *other = b->child;
    for (; item && other; item = item->next, other = other->next) {
        if ((item->next ? item->next : a->child)->prev != item || !json_trees_agree(item, other)) {
            return false;
        }
    }
    return !item && !other;
}

static inline bool json_readers_agree(Arena *arena, const char *text, size_t size) {
    const cJSON *a = NULL;
    cJSON *b = NULL;
    Error error;
    bool read = json_parse_const(&a, arena, text, size, &error);
    return read == json_parse(&b, arena, text, size, &error) && (!read || json_trees_agree(a, b));
}

#endif
