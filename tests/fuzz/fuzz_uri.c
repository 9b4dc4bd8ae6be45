/* The URI of a buffer or an image. Decoding never makes one longer. */
#include "gltf/uri.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    Arena *arena = arena_new();
    GltfUri uri;
    Error error;
    if (gltf_uri_parse(&uri, arena, arena_strndup(arena, (const char *)bytes, size), &error) &&
        (uri.path ? strlen(uri.path) : uri.data.size) > size) {
        abort();
    }
    arena_free(arena);
    return 0;
}
