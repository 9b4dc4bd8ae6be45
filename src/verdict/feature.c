#include "verdict/feature.h"

#include <string.h>

#include "base/name.h"
#include "base/str.h"

const Feature *feature_get(Engine *engine, const char *id) {
    Feature *feature = map_get(&engine->features, id);
    Row row = feature ? NULL : DB_ROW(engine->db, "SELECT * FROM feature WHERE id = ?", id);
    if (row) {
        feature = ARENA_NEW(engine->arena, Feature);
        *feature = (Feature){.id = row_text(row, "id"),
                             .group = row_text(row, "topic"),
                             .family = row_text(row, "family"),
                             .title = row_text(row, "title"),
                             .situation = row_text(row, "situation"),
                             .spec = row_text(row, "spec"),
                             .blender = row_text(row, "blender"),
                             .extension = row_text(row, "extension"),
                             .uses = row_text(row, "uses"),
                             .silent = row_flag(row, "silent"),
                             .remedy = row_text(row, "remedy"),
                             .leads_to = row_text(row, "leads_to"),
                             .repairs = row_text(row, "repairs"),
                             .field = row_text(row, "field")};
        map_put(engine->arena, &engine->features, id, feature);
    }
    return feature;
}

const Feature *feature_of_check(Engine *engine, const char *id) {
    Feature *feature = map_get(&engine->own_findings, id);
    if (!feature) {
        Row row = DB_ROW(engine->db, "SELECT * FROM own_finding WHERE id = ?", id);
        feature = ARENA_NEW(engine->arena, Feature);
        *feature = (Feature){.id = id,
                             .own = true,
                             .group = arena_strndup(engine->arena, id, strcspn(id, ".")),
                             .title = row ? row_text(row, "title") : id,
                             .situation = row_text(row, "situation"),
                             .summary = row_text(row, "summary"),
                             .remedy = row_text(row, "remedy"),
                             .repairs = row_text(row, "repairs")};
        map_put(engine->arena, &engine->own_findings, id, feature);
    }
    return feature;
}

static Features features_of(Engine *engine, Strings ids) {
    Features features = {0};
    for (size_t i = 0; i < ids.count; i++) {
        const Feature *feature = feature_get(engine, ids.at[i]);
        if (feature) {
            VEC_PUSH(engine->arena, &features, feature);
        }
    }
    return features;
}

Features features_all(Engine *engine) {
    return features_of(engine, DB_COLUMN(engine->db, "SELECT id FROM feature ORDER BY position"));
}

static void add_findings(Features *features, Engine *engine, Strings ids) {
    for (size_t i = 0; i < ids.count; i++) {
        VEC_PUSH(engine->arena, features, feature_of_check(engine, ids.at[i]));
    }
}

Features features_and_findings(Engine *engine) {
    Features features = features_all(engine);
    add_findings(&features, engine,
                 DB_COLUMN(engine->db, "SELECT id FROM own_finding ORDER BY id"));
    return features;
}

bool features_of_group(Features *out, Engine *engine, const char *group, Error *error) {
    *out = features_of(engine,
                       DB_COLUMN(engine->db,
                                 "SELECT id FROM feature_group AS g JOIN feature ON id = feature"
                                 " WHERE lower(?) IN (g.topic, g.topic || 's')"
                                 " ORDER BY g.topic <> feature.topic, position",
                                 group));
    if (out->count == 0) {
        Strings groups = DB_COLUMN(engine->db, "SELECT DISTINCT topic FROM feature ORDER BY topic");
        name_unknown(error, "group", group, &groups);
    }
    return out->count > 0;
}

Strings feature_groups(Engine *engine) {
    return DB_COLUMN(engine->db,
                     "SELECT topic FROM feature GROUP BY topic ORDER BY count(*) DESC, topic");
}

Features feature_relatives(Engine *engine, const Feature *feature) {
    return features_of(engine, DB_COLUMN(engine->db,
                                         "SELECT id FROM feature WHERE id <> ? AND (family = ? OR "
                                         "extension = ?) ORDER BY position",
                                         feature->id, feature->family, feature->extension));
}

static const Intent *intent_named(Engine *engine, const char *key) {
    Rows rows = DB_ROWS(
        engine->db,
        "SELECT id, title, feature, note FROM intent_name JOIN intent ON id = intent_name.intent "
        "JOIN intent_way ON intent_way.intent = id WHERE key = ? ORDER BY position",
        key);
    Intent *intent = rows.count > 0 ? ARENA_NEW(engine->arena, Intent) : NULL;
    for (size_t i = 0; i < rows.count; i++) {
        intent->id = row_text(rows.at[i], "id");
        intent->title = row_text(rows.at[i], "title");
        Way way = {feature_get(engine, row_text(rows.at[i], "feature")),
                   row_text(rows.at[i], "note")};
        if (way.feature) {
            VEC_PUSH(engine->arena, &intent->ways, way);
        }
    }
    return intent;
}

Intents intents_all(Engine *engine) {
    Strings ids = DB_COLUMN(engine->db, "SELECT id FROM intent ORDER BY id");
    Intents intents = {0};
    for (size_t i = 0; i < ids.count; i++) {
        const Intent *intent = intent_named(engine, name_key(engine->arena, ids.at[i]));
        if (intent) {
            VEC_PUSH(engine->arena, &intents, intent);
        }
    }
    return intents;
}

Strings intent_names(Engine *engine, const Intent *intent) {
    return DB_COLUMN(engine->db, "SELECT name FROM intent_name WHERE intent = ? ORDER BY key",
                     intent->id);
}

static bool match_key(Match *out, Engine *engine, const char *key) {
    out->features = features_of(engine, DB_COLUMN(engine->db,
                                                  "SELECT id FROM feature_name JOIN feature ON id "
                                                  "= feature WHERE key = ? ORDER BY position",
                                                  key));
    out->intent = out->features.count == 0 ? intent_named(engine, key) : NULL;
    if (out->features.count == 0 && !out->intent) {
        add_findings(&out->features, engine,
                     DB_COLUMN(engine->db,
                               "SELECT finding FROM finding_name WHERE key = ? ORDER BY 1", key));
    }
    return out->features.count > 0 || out->intent;
}

/* An extension of the registry that no feature covers is answered as any unknown one is. Anything
 * else that looks like an extension may be a slip, and gets suggestions. */
static bool match_registry(Match *out, Engine *engine, const char *typed) {
    out->uncovered = DB_VALUE(engine->db, "SELECT name FROM extension WHERE lower(name) = ?",
                              str_lower(engine->arena, typed));
    return out->uncovered && match_key(out, engine, name_key(engine->arena, "unknown extension"));
}

/* "alphaCutoff=0.3" asks about the field. Whole numbers are left to the aliases, since they are
 * often a default or a code, with an answer of its own. */
static bool match_field(Match *out, Engine *engine, const char *typed) {
    const char *sign = strpbrk(typed, "=:");
    const char *point = sign ? strchr(sign, '.') : NULL;
    if (!point || sign[1 + strspn(sign + 1, "0123456789.,[] ")] || !strpbrk(point, "123456789")) {
        return false;
    }
    char *field = arena_strndup(engine->arena, typed, (size_t)(sign - typed));
    return match_key(out, engine, name_key(engine->arena, field));
}

static void suggest(Engine *engine, const char *typed, Error *error) {
    Strings names = DB_COLUMN(engine->db, "SELECT min(name) FROM feature_name GROUP BY key"
                                          " UNION ALL SELECT name FROM intent_name"
                                          " UNION ALL SELECT id FROM own_finding");
    Strings near = name_suggest(engine->arena, typed, &names, 4);
    for (size_t i = 0; i < near.count; i++) {
        near.at[i] = arena_printf(engine->arena, "'%s'", near.at[i]);
    }
    error_set(error,
              "unknown feature '%.200s'%s%s%s 'caniload features' lists them all, and 'caniload "
              "search' goes by symptom",
              typed, near.count > 0 ? "; did you mean " : ";",
              strings_list(engine->arena, &near, "or"), near.count > 0 ? "?" : "");
}

bool feature_find(Match *out, Engine *engine, const char *typed) {
    Arena *arena = engine->arena;
    *out = (Match){0};
    const Feature *exact = feature_get(engine, typed);
    if (exact) {
        VEC_PUSH(arena, &out->features, exact);
        return true;
    }
    const char *key = name_key(arena, typed);
    const char *other_number = str_ends(key, "s") ? arena_strndup(arena, key, strlen(key) - 1)
                                                  : arena_printf(arena, "%ss", key);
    return match_key(out, engine, key) || match_key(out, engine, other_number) ||
           match_field(out, engine, typed) || match_registry(out, engine, typed);
}

bool feature_match(Match *out, Engine *engine, const char *typed, Error *error) {
    if (feature_find(out, engine, typed)) {
        return true;
    }
    suggest(engine, typed, error);
    return false;
}
