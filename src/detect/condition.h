/* The conditions in detectors' data: compiled once, and then tried on many things. */
#ifndef CANILOAD_DETECT_CONDITION_H
#define CANILOAD_DETECT_CONDITION_H

#include "detect/fact.h"

typedef struct DetectCondition DetectCondition;

/* In this order, so that "and" is the lesser of two and "or" the greater. */
typedef enum { MET_NO, MET_MAYBE, MET_YES } Met;

bool condition_kind_named(GltfKind *out, const char *name, Error *error);
bool fact_named(const Fact **out, GltfKind kind, const char *name, Error *error);

/* NULL gives a condition that always holds. The JSON must outlive the result. */
bool condition_compile(const DetectCondition **out, Arena *arena, GltfKind kind, const cJSON *json,
                       Error *error);
/* The fact must exist. */
FactValue fact_of(const GltfThing *thing, const char *name);
/* The point that the facts named by a grid's parameters make. A value that is not listed counts as
 * the last. */
const char *condition_point(Arena *arena, const cJSON *grid, const GltfThing *thing);

/* Tries the terms in the order that they were written, and stops at the first that decides. */
Met condition_test(const DetectCondition *condition, const GltfThing *thing);

#endif
