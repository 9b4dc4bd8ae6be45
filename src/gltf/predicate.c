#include "gltf/predicate.h"

#include "base/str.h"

/* The first pointer of `at` that the thing has, or "". */
static const char *suffix_for(const cJSON *at, const GltfThing *thing) {
    const cJSON *pointer = NULL;
    cJSON_ArrayForEach(pointer, at) {
        if (cJSON_IsString(pointer) && gltf_json_at(thing->json, pointer->valuestring)) {
            return pointer->valuestring;
        }
    }
    return "";
}

/* An image or a sampler is a thing once for each slot that uses it, and is placed only once. */
static void add_once(GltfPlaces *places, Arena *arena, Map *positions, GltfPlace place) {
    size_t *position = map_get(positions, place.pointer);
    if (!position) {
        position = ARENA_NEW(arena, size_t);
        *position = places->count;
        map_put(arena, positions, place.pointer, position);
        VEC_PUSH(arena, places, place);
    } else if (places->at && places->at[*position].unsure && !place.unsure) {
        places->at[*position] = place;
    }
}

static void add_matches(GltfPlaces *places, Arena *arena, const GltfDetector *detector,
                        const GltfCondition *where, const GltfThings *things) {
    const cJSON *at = json_get(detector->parameters, "at");
    GltfAnswer least = json_is_true(detector->parameters, "needs_proof") ? GLTF_YES : GLTF_MAYBE;
    Map positions = {0};
    for (size_t i = 0; i < things->count; i++) {
        const GltfThing *thing = things->at[i];
        GltfAnswer answer = gltf_condition_test(where, thing);
        if (answer < least) {
            continue;
        }
        GltfPlace place = gltf_place(arena, thing, suffix_for(at, thing));
        place.unsure = answer == GLTF_MAYBE;
        if (thing->kind == GLTF_IMAGE || thing->kind == GLTF_SAMPLER) {
            add_once(places, arena, &positions, place);
        } else {
            VEC_PUSH(arena, places, place);
        }
    }
}

static GltfPlaces match(Arena *arena, const GltfDetector *detector, GltfModel *model) {
    GltfPlaces places = {0};
    for (size_t i = 0; i < detector->subjects.count; i++) {
        const GltfSubject *subject = &detector->subjects.at[i];
        add_matches(&places, arena, detector, subject->where, &model->reached[subject->kind]);
    }
    return places;
}

static GltfPlaces match_unknown_extensions(Arena *arena, const GltfDetector *detector,
                                           GltfModel *model) {
    GltfThings unknown = {0};
    for (size_t i = 0; i < model->reached[GLTF_EXTENSION].count; i++) {
        GltfThing *extension = model->reached[GLTF_EXTENSION].at[i];
        if (!strings_contain(detector->known_extensions, extension->json->valuestring)) {
            VEC_PUSH(arena, &unknown, extension);
        }
    }
    GltfPlaces places = {0};
    add_matches(&places, arena, detector, detector->subjects.at[0].where, &unknown);
    return places;
}

static GltfPlaces match_use(Arena *arena, const GltfDetector *detector, const GltfUse *use) {
    GltfUseThing thing = {
        gltf_item(use->model, GLTF_USE, use->model->thing.json, "", GLTF_NO_INDEX), use};
    GltfThing *only = &thing.thing;
    GltfPlaces places = {0};
    add_matches(&places, arena, detector, detector->subjects.at[0].where,
                &(GltfThings){&only, 1, 1});
    return places;
}

/* The usual slip is to give the mesh's name, so the nodes that hold such a mesh are pointed out. */
static GltfThings meant_by(Arena *arena, GltfModel *model, const char *name) {
    GltfThings meant = {0};
    for (size_t i = 0; i < model->reached[GLTF_MESH].count; i++) {
        const GltfThing *mesh = model->reached[GLTF_MESH].at[i];
        if (str_eq(json_string(mesh->json, "name"), name)) {
            VEC_PUSH(arena, &meant, mesh->user);
        }
    }
    if (meant.count == 0) {
        VEC_PUSH(arena, &meant, &model->thing);
    }
    return meant;
}

static GltfPlaces match_submesh(Arena *arena, const GltfDetector *detector, const GltfUse *use) {
    GltfPlaces places = {0};
    if (!use->submesh) {
        return places;
    }
    GltfThings nodes = gltf_holders_named(use->model, use->submesh);
    const char *found = "none";
    if (nodes.count > 0) {
        bool one = nodes.count == 1 && ((const GltfNode *)nodes.at[0])->mesh->primitives.count == 1;
        found = one ? "one" : "several";
    }
    if (!str_eq(json_string(detector->parameters, "matches"), found)) {
        return places;
    }
    nodes = nodes.count > 0 ? nodes : meant_by(arena, use->model, use->submesh);
    for (size_t i = 0; i < nodes.count; i++) {
        GltfPlace place = gltf_place(arena, nodes.at[i], "");
        place.detail = arena_printf(arena, "submesh '%s'", use->submesh);
        VEC_PUSH(arena, &places, place);
    }
    return places;
}

const GltfPredicate *gltf_predicate_named(const char *name) {
    static const GltfPredicate predicates[] = {
        {"match", GLTF_FILE, .in_model = match},
        {"unknown-extension", GLTF_EXTENSION, .in_model = match_unknown_extensions},
        {"use", GLTF_USE, .in_use = match_use},
        {"submesh", GLTF_USE, .in_use = match_submesh},
        {"clash-in-file", GLTF_IMAGE, .in_model = gltf_find_clashes_in_model},
        {"clash-in-world", GLTF_IMAGE, .in_scene = gltf_find_clashes_in_worlds},
    };
    for (size_t i = 0; i < COUNT_OF(predicates); i++) {
        if (str_eq(predicates[i].name, name)) {
            return &predicates[i];
        }
    }
    return NULL;
}
