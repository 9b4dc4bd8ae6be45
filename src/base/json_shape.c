#include "base/json_shape.h"

#include "base/name.h"
#include "base/str.h"

static const char *type_name(int types) {
    return types & cJSON_String   ? "a string"
           : types & cJSON_Number ? "a number"
           : types & cJSON_Array  ? "an array"
           : types & cJSON_Object ? "an object"
                                  : "true or false";
}

static bool refuse_key(const char *name, const JsonKey *keys, Error *error) {
    Arena *arena = arena_new();
    Strings names = {0};
    for (; keys->name; keys++) {
        VEC_PUSH(arena, &names, keys->name);
    }
    name_unknown(error, "key", name, &names);
    arena_free(arena);
    return false;
}

bool json_check_keys(const cJSON *object, const JsonKey *keys, Error *error) {
    if (!cJSON_IsObject(object)) {
        return FAIL(error, "it must be an object");
    }
    for (const cJSON *member = object->child; member; member = member->next) {
        const JsonKey *key = keys;
        while (key->name && !str_eq(key->name, member->string)) {
            key++;
        }
        if (!key->name) {
            return refuse_key(member->string, keys, error);
        }
        if (json_get(object, key->name) != member) {
            return FAIL(error, "\"%s\" is given twice", key->name);
        }
        if (!(member->type & key->types)) {
            return FAIL(error, "\"%s\" must be %s", key->name, type_name(key->types));
        }
    }
    for (; keys->name; keys++) {
        if (keys->required && !json_get(object, keys->name)) {
            return FAIL(error, "\"%s\" is missing", keys->name);
        }
    }
    return true;
}
