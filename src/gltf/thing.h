/* What every part of a model starts with, so that detectors can test and name any of them. */
#ifndef CANILOAD_GLTF_THING_H
#define CANILOAD_GLTF_THING_H

#include <stdint.h>

#include "base/json.h"
#include "gltf/model.h"

typedef enum {
    GLTF_FILE,
    GLTF_USE,
    GLTF_EXTENSION,
    GLTF_NODE,
    GLTF_MESH,
    GLTF_PRIMITIVE,
    GLTF_ATTRIBUTE,
    GLTF_MATERIAL,
    GLTF_TEXTURE,
    GLTF_SAMPLER,
    GLTF_IMAGE,
    GLTF_VIEW,
    GLTF_BUFFER,
    GLTF_ANIMATION,
    GLTF_CHANNEL,
    GLTF_KINDS
} GltfKind;

#define GLTF_NO_INDEX SIZE_MAX

typedef struct GltfThing {
    GltfKind kind;
    GltfModel *model;
    const cJSON *json;
    /* Its JSON pointer is the owner's, then the steps, then the index or an attribute's name. */
    struct GltfThing *owner;
    const char *steps;
    size_t index;
    struct GltfThing *user; /* what it was first reached through */
} GltfThing;

typedef VEC(GltfThing *) GltfThings;

/* `suffix` ends the pointer. */
GltfPlace gltf_place(Arena *arena, const GltfThing *thing, const char *suffix);
/* For another thing at the same pointer. */
void gltf_place_add_subject(Arena *arena, GltfPlace *place, const GltfThing *thing);

/* Follows a JSON pointer whose steps need no escapes. NULL if nothing is there. */
const cJSON *gltf_json_at(const cJSON *json, const char *pointer);
const cJSON *gltf_json_extension(const cJSON *json, const char *name);
/* Reads an array of exactly `count` numbers; for anything else it leaves `out` as it is. */
bool gltf_json_numbers(double *out, size_t count, const cJSON *array);
/* A member that gltf_check_shape has passed as a size or an index; 0 if it is absent. */
uint64_t gltf_json_size(const cJSON *object, const char *key);

#endif
