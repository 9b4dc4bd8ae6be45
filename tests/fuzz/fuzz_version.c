/* Three versions, a line each. Both orders are total, and a spelling is its own spelling. */
#include <stdlib.h>

#include "base/str.h"
#include "base/vec.h"
#include "stack/packages/debian_version.h"
#include "stack/version.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

static void check_order(int (*compare)(const char *, const char *), const char *const *three) {
    int first = compare(three[0], three[1]);
    int back = compare(three[1], three[0]);
    if ((first < 0) != (back > 0) || (first == 0) != (back == 0) ||
        (first <= 0 && compare(three[1], three[2]) <= 0 && compare(three[0], three[2]) > 0)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    Arena *arena = arena_new();
    Strings lines = strings_split(arena, arena_strndup(arena, (const char *)bytes, size), '\n');
    const char *library = debian_version_library(arena, lines.at[0]);
    if (library && !str_eq(version_normalize(arena, library), library)) {
        abort();
    }
    if (lines.count >= 3) {
        check_order(version_compare_text, lines.at);
        check_order(debian_version_compare, lines.at);
    }
    arena_free(arena);
    return 0;
}
