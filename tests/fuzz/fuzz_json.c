/* What is added to cJSON: the explanation of faults, the marks on numbers, and printing. */
#include <stdint.h>
#include <stdlib.h>

#include "base/json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    cJSON *json = NULL;
    Error error;
    if (json_parse(&json, arena, (const char *)data, size, &error)) {
        json_mark_fractions(json, (const char *)data, size);
        if (!json_from_text(arena, json_print_compact(arena, json))) {
            abort();
        }
    }
    arena_free(arena);
    return 0;
}
