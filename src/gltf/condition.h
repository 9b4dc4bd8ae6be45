/* The conditions in detectors' data: compiled once, and then tried on many things. */
#ifndef CANILOAD_GLTF_CONDITION_H
#define CANILOAD_GLTF_CONDITION_H

#include "gltf/fact.h"

typedef struct GltfCondition GltfCondition;

/* In this order, so that "and" is the lesser of two and "or" the greater. */
typedef enum { GLTF_NO, GLTF_MAYBE, GLTF_YES } GltfAnswer;

bool gltf_kind_named(GltfKind *out, const char *name, Error *error);
bool gltf_fact_named(const GltfFact **out, GltfKind kind, const char *name, Error *error);

/* NULL gives a condition that always holds. The JSON must outlive the result. */
bool gltf_condition_compile(const GltfCondition **out, Arena *arena, GltfKind kind,
                            const cJSON *json, Error *error);
/* Tries the terms in the order that they were written, and stops at the first that decides. */
GltfAnswer gltf_condition_test(const GltfCondition *condition, const GltfThing *thing);

#endif
