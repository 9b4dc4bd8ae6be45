#include "detect/predicate.h"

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

void found_add_once(Found *found, Arena *arena, GltfPlace place) {
    const char *point = place.point ? place.point : "";
    size_t *position = map_get_pair(&found->positions, place.pointer, point);
    if (!position) {
        position = ARENA_NEW(arena, size_t);
        *position = found->places.count;
        map_put_pair(arena, &found->positions, place.pointer, point, position);
        VEC_PUSH(arena, &found->places, place);
    } else if (found->places.at) {
        GltfPlace *known = &found->places.at[*position];
        const GltfThing *other = place.subjects.thing;
        if (known->unsure && !place.unsure) {
            other = known->subjects.thing;
            place.subjects.next = known->subjects.next;
            *known = place;
        }
        gltf_place_add_subject(arena, known, other);
    }
}

static void try_thing(Found *found, Arena *arena, const Detector *detector,
                      const GltfThing *thing) {
    Met answer = condition_test(detector->where[thing->kind], thing);
    if (answer == MET_NO ||
        (answer == MET_MAYBE && json_is_true(detector->parameters, "needs_proof"))) {
        return;
    }
    const char *point = detector->grid ? condition_point(arena, detector->grid, thing) : NULL;
    if (point && !strings_contain(&detector->region, point)) {
        return;
    }
    GltfPlace place =
        gltf_place(arena, thing, suffix_for(json_get(detector->parameters, "at"), thing));
    place.point = point;
    const char *measure = json_string(detector->parameters, "measure");
    if (measure) {
        place.detail = arena_printf(arena, "%g %s", fact_of(thing, measure).number,
                                    str_replace(arena, measure, "_", " "));
    }
    place.unsure = answer == MET_MAYBE;
    if (thing->kind == GLTF_IMAGE || thing->kind == GLTF_SAMPLER) {
        found_add_once(found, arena, place);
    } else {
        VEC_PUSH(arena, &found->places, place);
    }
}

static GltfPlaces match(Arena *arena, const Detector *detector, GltfModel *model) {
    Found found = {0};
    for (size_t kind = 0; kind < GLTF_KINDS; kind++) {
        for (size_t i = 0; detector->where[kind] && i < model->reached[kind].count; i++) {
            try_thing(&found, arena, detector, model->reached[kind].at[i]);
        }
    }
    return found.places;
}

static GltfPlaces match_unknown_extensions(Arena *arena, const Detector *detector,
                                           GltfModel *model) {
    const GltfThings *extensions = &model->reached[GLTF_EXTENSION];
    Found found = {0};
    for (size_t i = 0; i < extensions->count; i++) {
        if (!strings_contain(detector->known_extensions, extensions->at[i]->json->valuestring)) {
            try_thing(&found, arena, detector, extensions->at[i]);
        }
    }
    return found.places;
}

static GltfPlaces match_use(Arena *arena, const Detector *detector, const MeshUse *use) {
    UseThing thing = {gltf_item(use->model, GLTF_USE, use->model->thing.json, "", GLTF_NO_INDEX),
                      use};
    Found found = {0};
    try_thing(&found, arena, detector, &thing.thing);
    for (size_t i = 0; i < found.places.count; i++) {
        found.places.at[i].subjects.thing = NULL; /* it does not outlive this call */
    }
    return found.places;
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

/* Each primitive is a submesh. */
static size_t parts_named(GltfModel *model, const char *name) {
    GltfThings nodes = gltf_holders_named(model, name);
    size_t parts = 0;
    for (size_t i = 0; i < nodes.count; i++) {
        parts += ((const GltfNode *)nodes.at[i])->mesh->primitives.count;
    }
    return parts;
}

/* "part, Wheel (twice)" */
static const char *choices_text(Arena *arena, GltfModel *model) {
    enum { MOST_CHOICES = 12 };
    Strings names = {0};
    Strings choices = {0};
    for (size_t i = 0; i < model->reached[GLTF_NODE].count && names.count <= MOST_CHOICES; i++) {
        const char *name = json_string(model->reached[GLTF_NODE].at[i]->json, "name");
        size_t holders =
            name && name[0] && !strings_contain(&names, name) ? parts_named(model, name) : 0;
        if (holders > 0) {
            const char *times =
                holders == 2 ? " (twice)" : arena_printf(arena, " (%zu times)", holders);
            VEC_PUSH(arena, &names, name);
            VEC_PUSH(arena, &choices,
                     names.count > MOST_CHOICES
                         ? "and more"
                         : arena_printf(arena, "%s%s", name, holders > 1 ? times : ""));
        }
    }
    return choices.count > 0
               ? arena_printf(arena, "; the file has %s", strings_join(arena, &choices, ", "))
               : "; no node with a mesh has a name";
}

static GltfPlaces match_submesh(Arena *arena, const Detector *detector, const MeshUse *use) {
    GltfPlaces places = {0};
    if (!use->submesh) {
        return places;
    }
    GltfThings nodes = gltf_holders_named(use->model, use->submesh);
    const char *found = "none";
    if (nodes.count > 0) {
        found = parts_named(use->model, use->submesh) == 1 ? "one" : "several";
    }
    if (!str_eq(json_string(detector->parameters, "matches"), found)) {
        return places;
    }
    const char *choices = nodes.count > 0 ? "" : choices_text(arena, use->model);
    nodes = nodes.count > 0 ? nodes : meant_by(arena, use->model, use->submesh);
    for (size_t i = 0; i < nodes.count; i++) {
        GltfPlace place = gltf_place(arena, nodes.at[i], "");
        place.detail = arena_printf(arena, "submesh '%s'%s", use->submesh, choices);
        place.subjects.thing = NULL;
        VEC_PUSH(arena, &places, place);
    }
    return places;
}

const Predicate *predicate_named(const char *name) {
    static const Predicate predicates[] = {
        {"match", GLTF_FILE, .in_model = match},
        {"unknown-extension", GLTF_EXTENSION, .in_model = match_unknown_extensions},
        {"use", GLTF_USE, .in_use = match_use},
        {"submesh", GLTF_USE, .in_use = match_submesh},
        {"clash-in-file", GLTF_IMAGE, .in_model = clashes_in_model},
        {"clash-in-world", GLTF_IMAGE, .in_scene = clashes_in_worlds},
    };
    for (size_t i = 0; i < COUNT_OF(predicates); i++) {
        if (str_eq(predicates[i].name, name)) {
            return &predicates[i];
        }
    }
    return NULL;
}
