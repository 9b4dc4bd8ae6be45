/* The two JSON readers, which must agree, and likewise the two readers of numbers. */
#include <stdint.h>

#include "../base/json_agreement.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    if (!json_readers_agree(arena, (const char *)data, size) ||
        !decimal_readers_agree(arena_strndup(arena, (const char *)data, size))) {
        abort();
    }
    arena_free(arena);
    return 0;
}
