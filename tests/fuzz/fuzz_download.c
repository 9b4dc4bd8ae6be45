/* The two kinds of file that the importers download. */
#include "packages/rosdistro.h"
#include "registry/registry.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    Arena *arena = arena_new();
    const char *text = arena_strndup(arena, (const char *)bytes, size);
    Distribution distribution;
    Extensions extensions;
    Error error;
    rosdistro_parse(&distribution, arena, text, &error);
    registry_parse(&extensions, arena, text, &error);
    arena_free(arena);
    return 0;
}
