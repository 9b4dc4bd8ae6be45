/* A stack as a user types it. What is accepted has only values that would be accepted again. */
#include <stdlib.h>

#include "cli/resolve.h"
#include "db/shipped.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    Arena *arena = arena_new();
    Db *db = shipped_db_open(arena);
    Error error;
    /* A root that is no folder keeps "installed" from reading this machine. */
    Resolver resolver = {.db = db, .root = "/dev/null"};
    Stack *stack = NULL;
    bool ok =
        resolve_stack(&stack, &resolver, arena_strndup(arena, (const char *)bytes, size), &error);
    for (size_t i = 0; ok && i < stack->settings.count; i++) {
        if (!stack_set(db, stack_new(db, "again"), stack->settings.at[i], &error)) {
            abort();
        }
    }
    arena_free(arena);
    return 0;
}
