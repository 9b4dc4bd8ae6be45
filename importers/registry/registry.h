/* The Khronos registry of glTF extensions: extensions/README.md in their repository. */
#ifndef CANILOAD_REGISTRY_REGISTRY_H
#define CANILOAD_REGISTRY_REGISTRY_H

#include "base/error.h"
#include "base/vec.h"

#define REGISTRY_URL "https://raw.githubusercontent.com/KhronosGroup/glTF/main/extensions/README.md"

typedef struct {
    const char *name;
    const char *status; /* ratified, in-progress, multi-vendor, vendor or archived */
} Extension;
typedef VEC(Extension) Extensions;

/* Each extension once, by the first section that lists it. A page with no ratified one is an error.
 */
bool registry_parse(Extensions *out, Arena *arena, const char *markdown, Error *error);

#endif
