/* Saved output of apt and the hook's messages, through to the stacks that they move. */
#include <stdlib.h>

#include "db/shipped.h"
#include "stack/apt/hook.h"
#include "stack/apt/upgrade.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    Arena *arena = arena_new();
    Db *db = shipped_db_open(arena);
    Error error;
    const char *text = arena_strndup(arena, (const char *)bytes, size);
    AptPlan plan;
    if (hook_read_plan(&plan, arena, text) || apt_plan_parse(&plan, arena, text, &error)) {
        Apt apt = {.names = package_names_load(db)};
        Strings notes = {0};
        AptSteps steps = apt_plan_steps(&notes, &plan, apt.names, NULL, NULL);
        upgrades_of_installed(&apt, &steps);
        if (upgrades_of_plan(&apt, &steps, NULL).count == 0 || !db_check(db, &error)) {
            abort();
        }
    }
    arena_free(arena);
    return 0;
}
