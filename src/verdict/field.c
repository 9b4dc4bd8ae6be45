#include "verdict/field.h"

#include "base/name.h"
#include "base/str.h"

bool features_contain(const Features *features, const Feature *feature) {
    for (size_t i = 0; i < features->count; i++) {
        if (features->at[i] == feature) {
            return true;
        }
    }
    return false;
}

static void add_once(Engine *engine, Features *features, const Feature *feature) {
    if (!features_contain(features, feature)) {
        VEC_PUSH(engine->arena, features, feature);
    }
}

static void add_members(Engine *engine, Features *features, const char *title) {
    Strings ids = DB_COLUMN(engine->db,
                            "SELECT id FROM feature_field AS f JOIN feature ON id = f.feature"
                            " WHERE f.title = ? ORDER BY position",
                            title);
    for (size_t i = 0; i < ids.count; i++) {
        add_once(engine, features, feature_get(engine, ids.at[i]));
    }
}

Field field_of(Engine *engine, const Feature *feature) {
    const char *title =
        DB_VALUE(engine->db, "SELECT title FROM feature_field WHERE feature = ?", feature->id);
    Field field = {.title = title ? title : feature->title};
    add_members(engine, &field.features, field.title);
    return field;
}

/* A title may be a list of glTF's names, and then answers to each. */
static bool is_called(Arena *arena, const char *title, const char *key) {
    Strings names = strings_split(arena, title, ',');
    for (size_t i = 0; i < names.count; i++) {
        const char *name = str_trim(arena, names.at[i]);
        if (str_starts(name, "`") && str_eq(name_key(arena, name), key)) {
            return true;
        }
    }
    return str_eq(name_key(arena, title), key);
}

static bool pick_fields(Features *picked, Engine *engine, const char *typed) {
    Strings titles = DB_COLUMN(engine->db, "SELECT DISTINCT title FROM feature_field");
    const char *key = name_key(engine->arena, typed);
    bool found = false;
    for (size_t i = 0; i < titles.count; i++) {
        if (is_called(engine->arena, titles.at[i], key)) {
            add_members(engine, picked, titles.at[i]);
            found = true;
        }
    }
    return found;
}

bool features_pick(Features *picked, Engine *engine, const char *typed, Error *error) {
    Match match;
    if (pick_fields(picked, engine, typed)) {
        feature_find(&match, engine, typed);
    } else if (!feature_match(&match, engine, typed, error)) {
        return false;
    }
    for (size_t i = 0; i < match.features.count; i++) {
        add_once(engine, picked, match.features.at[i]);
    }
    for (size_t i = 0; match.intent && i < match.intent->ways.count; i++) {
        add_once(engine, picked, match.intent->ways.at[i].feature);
    }
    return true;
}
