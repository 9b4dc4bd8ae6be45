/* A compiled detector, and the predicates that one can name. */
#ifndef CANILOAD_GLTF_PREDICATE_H
#define CANILOAD_GLTF_PREDICATE_H

#include "gltf/condition.h"

enum { GLTF_ROLES = GLTF_ACTOR_ANIMATION + 1 };

typedef struct GltfDetector GltfDetector;

typedef struct {
    GltfPlaces places;
    Map positions; /* of the places, by pointer, for the kinds that can come up twice */
} GltfFound;

/* An image or a sampler is a thing once for each slot that uses it, and is placed only once. */
void gltf_found_add_once(GltfFound *found, Arena *arena, GltfPlace place);

/* Each predicate has one of the four ways to search. */
typedef struct {
    const char *name;
    GltfKind kind; /* what `where` is about, unless `over` says */
    /* Is given the things of a model a few at a time. */
    void (*in_things)(GltfFound *found, Arena *arena, const GltfDetector *detector,
                      const GltfThings *things);
    GltfPlaces (*in_model)(Arena *arena, const GltfDetector *detector, GltfModel *model);
    GltfPlaces (*in_use)(Arena *arena, const GltfDetector *detector, const GltfUse *use);
    /* `out` has an item for each use. */
    void (*in_scene)(GltfPlaces *out, Arena *arena, const GltfDetector *detector,
                     const GltfScene *scene);
} GltfPredicate;

struct GltfDetector {
    const char *feature;
    const GltfPredicate *predicate;
    const cJSON *parameters;
    bool applies[GLTF_ROLES];
    bool only_loaded[GLTF_ROLES];           /* as in a hit */
    const GltfCondition *file;              /* NULL if any file will do */
    const GltfCondition *where[GLTF_KINDS]; /* NULL for the kinds that it is not over */
    VEC(const GltfFact *) same;
    const Strings *known_extensions;
};

struct GltfDetectors {
    VEC(GltfDetector) list;
    VEC(size_t) over[GLTF_KINDS]; /* in the list, of those that are given things of each kind */
    Strings known_extensions;
};

/* NULL if there is none of that name. */
const GltfPredicate *gltf_predicate_named(const char *name);

GltfPlaces gltf_find_clashes_in_model(Arena *arena, const GltfDetector *detector, GltfModel *model);
void gltf_find_clashes_in_worlds(GltfPlaces *out, Arena *arena, const GltfDetector *detector,
                                 const GltfScene *scene);

#endif
