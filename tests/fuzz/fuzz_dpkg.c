/* dpkg's status file, through to the stacks that it holds. */
#include <stdlib.h>

#include "db/shipped.h"
#include "stack/installed/assemble.h"
#include "stack/packages/control.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    Arena *arena = arena_new();
    Db *db = shipped_db_open(arena);
    Error error;
    const PackageNames *names = package_names_load(db);
    Inventory inventory = control_parse(names, size > 0 ? (const char *)bytes : "", size);
    Libraries libraries = libraries_of(names, MANAGER_DEBIAN, &inventory.packages);
    Installations all = installations_assemble(db, &libraries);
    for (size_t i = 0; i < all.count; i++) {
        installation_stack(db, &all.at[i], all.at[i].name);
    }
    if (!db_check(db, &error)) {
        abort();
    }
    arena_free(arena);
    return 0;
}
