/* Holding an object that a user wrote against the keys that it may have. */
#ifndef CANILOAD_BASE_JSON_SHAPE_H
#define CANILOAD_BASE_JSON_SHAPE_H

#include "base/json.h"

typedef struct {
    const char *name;
    int types; /* cJSON's bits */
    bool required;
} JsonKey;

/* `keys` ends with an empty one. The message names the key that is unknown, repeated, missing or of
 * the wrong type. */
bool json_check_keys(const cJSON *object, const JsonKey *keys, Error *error);

#endif
