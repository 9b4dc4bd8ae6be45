/* Compiles the detectors in the database. */
#include <string.h>

#include "base/str.h"
#include "db/lookup.h"
#include "gltf/predicate.h"

static bool add_subject(GltfDetector *detector, Arena *arena, GltfKind kind, Error *error) {
    return gltf_condition_compile(&detector->where[kind], arena, kind,
                                  json_get(detector->parameters, "where"), error);
}

static bool compile_subjects(GltfDetector *detector, Arena *arena, Error *error) {
    const cJSON *over = json_get(detector->parameters, "over");
    if (!over) {
        return add_subject(detector, arena, detector->predicate->kind, error);
    }
    if (detector->predicate->kind != GLTF_FILE) {
        return FAIL(error, "the predicate %s takes no 'over'", detector->predicate->name);
    }
    bool list = cJSON_IsArray(over);
    for (const cJSON *name = list ? over->child : over; name; name = list ? name->next : NULL) {
        GltfKind kind = GLTF_FILE;
        if (!gltf_kind_named(&kind, name->valuestring, error) ||
            !add_subject(detector, arena, kind, error)) {
            return false;
        }
    }
    return true;
}

static bool compile_same(GltfDetector *detector, Arena *arena, Error *error) {
    Strings names = json_strings(arena, json_get(detector->parameters, "same"));
    for (size_t i = 0; i < names.count; i++) {
        const GltfFact *fact = NULL;
        if (!gltf_fact_named(&fact, detector->predicate->kind, names.at[i], error)) {
            return false;
        }
        VEC_PUSH(arena, &detector->same, fact);
    }
    return true;
}

/* An actor's animation file is never drawn, so only its animations count. */
static void set_roles(GltfDetector *detector, const char *uses, const char *group) {
    bool *applies = detector->applies;
    applies[GLTF_VISUAL] = strstr(uses, "\"visual\"") != NULL;
    applies[GLTF_COLLISION] = strstr(uses, "\"collision\"") != NULL;
    applies[GLTF_ACTOR_SKIN] = strstr(uses, "\"actor\"") != NULL;
    applies[GLTF_ACTOR_ANIMATION] =
        applies[GLTF_ACTOR_SKIN] && (str_eq(group, "animation") || detector->predicate->in_use);
    if (applies[GLTF_VISUAL] && !applies[GLTF_COLLISION] && detector->predicate->in_things) {
        applies[GLTF_COLLISION] = detector->only_loaded[GLTF_COLLISION] = true;
    }
}

static bool compile(GltfDetector *detector, Arena *arena, const char *parameters, Error *error) {
    const cJSON *json = NULL;
    if (!json_parse_const(&json, arena, parameters, strlen(parameters), error)) {
        return false;
    }
    detector->parameters = json;
    detector->predicate = gltf_predicate_named(json_string(json, "predicate"));
    if (!detector->predicate) {
        return FAIL(error, "its predicate is not known");
    }
    const cJSON *file = json_get(json, "file");
    return (!file || gltf_condition_compile(&detector->file, arena, GLTF_FILE, file, error)) &&
           compile_subjects(detector, arena, error) && compile_same(detector, arena, error);
}

bool gltf_detectors_load(GltfDetectors **out, Arena *arena, Db *db, const Strings *features,
                         Error *error) {
    enum { ID, GROUP, USES, EXTENSION, PARAMETERS };
    GltfDetectors *detectors = ARENA_NEW(arena, GltfDetectors);
    Rows rows = LOOKUP_ROWS(db, "feature_list", "id, topic, uses, extension, detector");
    VEC_RESERVE(arena, &detectors->list, rows.count);
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows.at[i];
        if (row[EXTENSION]) {
            strings_add_once(arena, &detectors->known_extensions, row[EXTENSION]);
        }
        if (!row[PARAMETERS] || (features && !strings_contain(features, row[ID]))) {
            continue;
        }
        GltfDetector detector = {.feature = row[ID],
                                 .known_extensions = &detectors->known_extensions};
        if (!compile(&detector, arena, row[PARAMETERS], error)) {
            return FAIL_IN(error, "the detector of %s", row[ID]);
        }
        set_roles(&detector, row[USES], row[GROUP]);
        for (size_t kind = 0; kind < GLTF_KINDS && detector.predicate->in_things; kind++) {
            if (detector.where[kind]) {
                VEC_PUSH(arena, &detectors->over[kind], detectors->list.count);
            }
        }
        VEC_PUSH(arena, &detectors->list, detector);
    }
    *out = detectors;
    return db_check(db, error);
}
