#include "compile/functions.h"

#include <string.h>

#include "base/digest.h"
#include "base/json.h"
#include "base/name.h"
#include "base/point.h"

static const char *digest(Arena *arena, const char *const texts[3]) {
    Digest hash = digest_of(texts[0], strlen(texts[0]));
    return arena_strdup(arena, hash.hex);
}

static const char *key(Arena *arena, const char *const texts[3]) {
    return name_key(arena, texts[0]);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each parameter. */
static void add_points(cJSON *points, Arena *arena, const char *start, const cJSON *parameter) {
    if (!parameter) {
        json_add_string(points, NULL, start);
        return;
    }
    for (const cJSON *value = parameter->child; value; value = value->next) {
        add_points(points, arena, point_with(arena, start, parameter->string, value),
                   parameter->next);
    }
}

static const char *grid(Arena *arena, const char *const texts[3]) {
    cJSON *points = json_add_array(json_new_object(arena), "points");
    add_points(points, arena, NULL, json_from_text(arena, texts[0])->child);
    return json_print_compact(arena, points);
}

static bool is_in_box(Arena *arena, const char *point, const cJSON *box) {
    for (const cJSON *test = box->child; test; test = test->next) {
        bool several = cJSON_IsArray(test);
        const cJSON *value = several ? test->child : test;
        while (value && !point_has(arena, point, point_with(arena, NULL, test->string, value))) {
            value = several ? value->next : NULL;
        }
        if (!value) {
            return false;
        }
    }
    return true;
}

static const char *within(Arena *arena, const char *const texts[3]) {
    const cJSON *region = json_from_text(arena, texts[1]);
    if (!cJSON_IsArray(region)) {
        return !region || is_in_box(arena, texts[0], region) ? "1" : NULL;
    }
    for (const cJSON *box = region->child; box; box = box->next) {
        if (is_in_box(arena, texts[0], box)) {
            return "1";
        }
    }
    return NULL;
}

/* A word that is an array takes the place of the array item that is just its blank. */
static const char *put_word(Arena *arena, const char *text, const char *blank, const cJSON *word) {
    if (cJSON_IsString(word)) {
        return str_replace(arena, text, blank, word->valuestring);
    }
    const char *array = json_print_compact(arena, word);
    const char *items = arena_printf(arena, "%.*s", (int)strlen(array) - 2, array + 1);
    text = str_replace(arena, text, arena_printf(arena, "[\"%s\"]", blank), array);
    return str_replace(arena, text, arena_printf(arena, word->child ? "\"%s\"" : ",\"%s\"", blank),
                       items);
}

static const char *fill(Arena *arena, const char *const texts[3]) {
    const char *text = texts[0];
    const cJSON *words = json_from_text(arena, texts[2]);
    Strings settings = point_settings(arena, texts[1]);
    for (size_t i = 0; i < settings.count; i++) {
        Strings pair = strings_split(arena, settings.at[i], '=');
        text = str_replace(arena, text, arena_printf(arena, "{%s}", pair.at[0]), pair.at[1]);
        const cJSON *own = json_get(json_get(words, pair.at[0]), pair.at[1]);
        for (const cJSON *word = own ? own->child : NULL; word; word = word->next) {
            text = put_word(arena, text, arena_printf(arena, "{%s.%s}", pair.at[0], word->string),
                            word);
        }
    }
    return text;
}

static const char *suffix(Arena *arena, const char *const texts[3]) {
    const char *text = "";
    Strings settings = point_settings(arena, texts[0]);
    for (size_t i = 0; i < settings.count; i++) {
        if (!point_has(arena, texts[1], settings.at[i])) {
            text = arena_printf(arena, "%s.%s", text, strchr(settings.at[i], '=') + 1);
        }
    }
    return text;
}

void functions_define(Db *db) {
    db_define(db, "digest", digest);
    db_define(db, "name_key", key);
    db_define(db, "grid", grid);
    db_define(db, "within", within);
    db_define(db, "fill", fill);
    db_define(db, "suffix", suffix);
}
