/* The folder `frames`, which a consumer's runs share in data/generated. `directory` holds it and
 * them. */
#ifndef CANILOAD_PROBE_FRAMES_H
#define CANILOAD_PROBE_FRAMES_H

#include "base/buf.h"
#include "base/error.h"

bool frames_add(Arena *arena, const char *directory, const Buf *png, Error *error);
/* Removes those that no table of any run names. */
bool frames_prune(Arena *arena, const char *directory, Error *error);

#endif
