#include "probe/fixture.h"

#include <fnmatch.h>
#include <string.h>

#include "base/str.h"
#include "base/tree.h"

enum { DEEPEST_PART = 16 };

static bool fill_in_parts(cJSON *parent, const cJSON *parts, int depth, Error *error) {
    for (cJSON *child = parent->child; child; child = child->next) {
        int child_depth = depth;
        while (cJSON_IsString(child) && child->valuestring[0] == '@') {
            const cJSON *part = json_get(parts, child->valuestring + 1);
            if (!part || ++child_depth > DEEPEST_PART) {
                return FAIL(error, "the part %s %s", child->valuestring,
                            part ? "holds itself" : "does not exist");
            }
            cJSON *copy = allocated(cJSON_Duplicate(part, true));
            tree_replace(parent, child, copy);
            child = copy;
        }
        if (!fill_in_parts(child, parts, child_depth, error)) {
            return false;
        }
    }
    return true;
}

/* A part may be a list, so lists of edits and of checks nest. */
static void flatten(Values *out, Arena *arena, const cJSON *value) {
    if (cJSON_IsArray(value)) {
        for (const cJSON *item = value->child; item; item = item->next) {
            flatten(out, arena, item);
        }
    } else if (value) {
        VEC_PUSH(arena, out, value);
    }
}

/* The child for one step of a pointer, made as a copy of `fresh` if it is not there. */
static cJSON *step_into(cJSON *parent, const char *step, const cJSON *fresh) {
    long index = 0;
    bool in_array = cJSON_IsArray(parent);
    if (in_array ? !str_to_long(&index, step) || index < 0 || index > cJSON_GetArraySize(parent)
                 : !cJSON_IsObject(parent)) {
        return NULL;
    }
    cJSON *child = in_array ? cJSON_GetArrayItem(parent, (int)index) : json_get(parent, step);
    if (!child) {
        json_add_copy(parent, in_array ? NULL : step, fresh);
        child = in_array ? cJSON_GetArrayItem(parent, (int)index) : json_get(parent, step);
    }
    return child;
}

static bool set_value(Arena *arena, cJSON *document, const char *pointer, const cJSON *value) {
    Strings steps = strings_split(arena, pointer + 1, '/');
    cJSON *parent = document;
    for (size_t i = 0; parent && i + 1 < steps.count; i++) {
        const char *fresh = str_eq(steps.at[i + 1], "0") ? "[]" : "{}";
        parent = step_into(parent, steps.at[i], json_from_text(arena, fresh));
    }
    cJSON *child = parent ? step_into(parent, steps.at[steps.count - 1], NULL) : NULL;
    if (child && cJSON_IsNull(value)) {
        cJSON_Delete(cJSON_DetachItemViaPointer(parent, child));
    } else if (child) {
        tree_replace(parent, child, allocated(cJSON_Duplicate(value, true)));
    }
    return child != NULL;
}

static const char *full_pointer(Arena *arena, const cJSON *places, const char *key) {
    size_t length = strcspn(key, "/");
    const char *start = length ? json_string(places, arena_strndup(arena, key, length)) : "";
    return start && *key ? arena_printf(arena, "%s%s", start, key + length) : NULL;
}

bool fixture_edit(cJSON **out, Arena *arena, const Fixture *fixture, const cJSON *document,
                  const cJSON *edits, Error *error) {
    *out = tree_copy(arena, document);
    Values list = {0};
    flatten(&list, arena, edits);
    for (size_t i = 0; i < list.count; i++) {
        if (!cJSON_IsObject(list.at[i])) {
            return FAIL(error, "an edit must be an object");
        }
        for (const cJSON *value = list.at[i]->child; value; value = value->next) {
            const char *pointer = full_pointer(arena, fixture->places, value->string);
            if (!pointer || !set_value(arena, *out, pointer, value)) {
                return FAIL(error, "there is no place %s to edit", value->string);
            }
        }
    }
    return true;
}

bool fixture_parse(Fixture *fixture, Arena *arena, const char *description, Error *error) {
    cJSON *json = NULL;
    if (!json_parse(&json, arena, description, strlen(description), error)) {
        return false;
    }
    const cJSON *parts = tree_copy(arena, json_get(json, "parts"));
    if (!fill_in_parts(json, parts, 0, error)) {
        return false;
    }
    const cJSON *own = json_get(json, "fixture");
    const cJSON *base = json_get(json_get(json, "parts"), "base");
    fixture->description = own;
    fixture->places = json_get(parts, "places");
    flatten(&fixture->expect, arena, json_get(own, "expect"));
    flatten(&fixture->partial, arena, json_get(own, "partial"));

    cJSON *plain = NULL;
    cJSON *control = NULL;
    cJSON *subject = NULL;
    bool ok = fixture_edit(&plain, arena, fixture, NULL, base, error) &&
              fixture_edit(&control, arena, fixture, plain, json_get(own, "control"), error) &&
              fixture_edit(&subject, arena, fixture, control, json_get(own, "with"), error);
    fixture->plain = plain;
    fixture->control = control;
    fixture->subject = subject;
    return ok;
}

static bool is_chosen(const char *id, const Strings *patterns, bool *used) {
    bool chosen = patterns->count == 0;
    for (size_t i = 0; i < patterns->count; i++) {
        if (fnmatch(patterns->at[i], id, 0) == 0) {
            chosen = used[i] = true;
        }
    }
    return chosen;
}

bool fixtures_load(Fixtures *out, Db *db, const Strings *patterns, Error *error) {
    Arena *arena = db_arena(db);
    Rows rows = DB_ROWS(db, "SELECT id, feature, hash, description FROM fixture ORDER BY id");
    bool *used = ARENA_ARRAY(arena, bool, patterns->count);
    *out = (Fixtures){0};
    for (size_t i = 0; i < rows.count; i++) {
        Fixture fixture = {.id = row_text(rows.at[i], "id"),
                           .feature = row_text(rows.at[i], "feature"),
                           .hash = row_text(rows.at[i], "hash")};
        if (!is_chosen(fixture.id, patterns, used)) {
            continue;
        }
        if (!fixture_parse(&fixture, arena, row_text(rows.at[i], "description"), error)) {
            return FAIL_IN(error, "fixture %s", fixture.id);
        }
        VEC_PUSH(arena, out, fixture);
    }
    if (!db_check(db, error)) {
        return false;
    }
    for (size_t i = 0; i < patterns->count; i++) {
        if (!used[i]) {
            return FAIL(error, "no fixture matches '%s'; fixtures are named as features are",
                        patterns->at[i]);
        }
    }
    return out->count > 0 || FAIL(error, "the database has no fixtures");
}
