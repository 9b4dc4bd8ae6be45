/* A short cut through well-formed JSON, several times as fast as cJSON, to the same tree. */
#ifndef CANILOAD_BASE_JSON_PLAIN_H
#define CANILOAD_BASE_JSON_PLAIN_H

#include <cjson/cJSON.h>

#include "base/arena.h"

/* For text that ends in its object's closing brace, or its array's bracket. NULL for anything else,
 * right or wrong, and if memory runs out: cJSON alone judges faults. Escapes and unusual numbers
 * are left to cJSON too, whose hooks must allocate from the same arena. */
cJSON *json_plain_read(Arena *arena, const char *text, size_t size);

#endif
