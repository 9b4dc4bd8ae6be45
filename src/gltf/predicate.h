/* A compiled detector, and the predicates that one can name. */
#ifndef CANILOAD_GLTF_PREDICATE_H
#define CANILOAD_GLTF_PREDICATE_H

#include "gltf/condition.h"

typedef struct GltfDetector GltfDetector;

/* Each predicate has one of the three ways to search. */
typedef struct {
    const char *name;
    GltfKind kind; /* what `where` is about, unless `over` says */
    GltfPlaces (*in_model)(Arena *arena, const GltfDetector *detector, GltfModel *model);
    GltfPlaces (*in_use)(Arena *arena, const GltfDetector *detector, const GltfUse *use);
    /* `out` has an item for each use. */
    void (*in_scene)(GltfPlaces *out, Arena *arena, const GltfDetector *detector,
                     const GltfScene *scene);
} GltfPredicate;

typedef struct {
    GltfKind kind;
    const GltfCondition *where;
} GltfSubject;

struct GltfDetector {
    const char *feature;
    const GltfPredicate *predicate;
    const cJSON *parameters;
    bool applies[GLTF_ACTOR_ANIMATION + 1]; /* by role */
    const GltfCondition *file;
    VEC(GltfSubject) subjects;
    VEC(const GltfFact *) same;
    const Strings *known_extensions;
};

struct GltfDetectors {
    VEC(GltfDetector) list;
    Strings known_extensions;
};

/* NULL if there is none of that name. */
const GltfPredicate *gltf_predicate_named(const char *name);

GltfPlaces gltf_find_clashes_in_model(Arena *arena, const GltfDetector *detector, GltfModel *model);
void gltf_find_clashes_in_worlds(GltfPlaces *out, Arena *arena, const GltfDetector *detector,
                                 const GltfScene *scene);

#endif
