/* The first step from a fixture's document to glTF. */
#ifndef CANILOAD_PROBE_HOIST_H
#define CANILOAD_PROBE_HOIST_H

#include "base/json.h"

/* Moves each object that stands where glTF wants an index to its top-level array, equal ones to one
 * place. An accessor's inline values become a buffer view's. Then lists the extensions used. */
bool hoist_objects(Arena *arena, cJSON *gltf, Error *error);

#endif
