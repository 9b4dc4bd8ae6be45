/* What a detector can ask about a thing beyond its JSON. docs/detectors.md lists the facts. */
#ifndef CANILOAD_GLTF_FACT_H
#define CANILOAD_GLTF_FACT_H

#include "gltf/parts.h"

typedef struct {
    enum {
        GLTF_ABSENT,
        GLTF_UNREADABLE, /* it has a value, in data that cannot be read */
        GLTF_TRUTH,
        GLTF_NUMBER,
        GLTF_TEXT,
        GLTF_STRUCTURE, /* an array, an object or null */
    } type;
    union {
        bool truth;
        double number;
        const char *text;
        const cJSON *structure;
    };
} GltfValue;

typedef struct {
    GltfKind kind;
    const char *name;
    GltfValue (*of)(const GltfThing *thing);
} GltfFact;

/* Each ends in a fact with no name. All the facts of one kind are in one table. */
extern const GltfFact gltf_scene_facts[];
extern const GltfFact gltf_geometry_facts[];
extern const GltfFact gltf_material_facts[];
extern const GltfFact gltf_image_facts[];

static inline GltfValue gltf_absent(void) {
    return (GltfValue){.type = GLTF_ABSENT};
}

static inline GltfValue gltf_unreadable(void) {
    return (GltfValue){.type = GLTF_UNREADABLE};
}

static inline GltfValue gltf_truth(bool truth) {
    return (GltfValue){.type = GLTF_TRUTH, .truth = truth};
}

static inline GltfValue gltf_number(double number) {
    return (GltfValue){.type = GLTF_NUMBER, .number = number};
}

/* NULL is absent. */
static inline GltfValue gltf_text(const char *text) {
    return (GltfValue){.type = text ? GLTF_TEXT : GLTF_ABSENT, .text = text};
}

#endif
