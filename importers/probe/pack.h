/* The last step from a fixture's document to glTF: its data goes into buffers and files. */
#ifndef CANILOAD_PROBE_PACK_H
#define CANILOAD_PROBE_PACK_H

#include "base/buf.h"
#include "base/json.h"

typedef struct {
    const char *path;
    Buf bytes;
} PackedFile;

typedef VEC(PackedFile) PackedFiles;

/* Appends the model and its side files, as the "file", "binary" and "preamble" of `form` say.
 * `gltf` has been through hoist_objects, and is changed. */
bool pack_model(PackedFiles *files, Arena *arena, cJSON *gltf, const char *folder,
                const cJSON *form, Error *error);

#endif
