#include "packages/pins.h"

#include "stack/packages/debian_version.h"
#include "stack/packages/library.h"

static void map_vendor(Pin *pin, Db *db, const char *distro, const char *released) {
    Arena *arena = db_arena(db);
    VendorReleases releases = vendor_releases(db, pin->component, distro);
    const VendorRelease *known =
        vendor_release_find(&releases, debian_version_upstream(arena, released));
    if (known) {
        pin->version = known->version;
        pin->origin = arena_printf(arena, "%s, by %s", pin->origin, known->origin);
    }
}

Pins pins_of(Db *db, const Distribution *distribution) {
    Arena *arena = db_arena(db);
    Rows rows = DB_ROWS(db, "SELECT component, name, vendor_releases FROM ros_repository"
                            " JOIN component ON id = component ORDER BY position");
    Pins pins = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const char *released = rosdistro_version(distribution, row_text(rows.at[i], "name"));
        if (!released) {
            continue;
        }
        Pin pin = {.component = row_text(rows.at[i], "component"),
                   .package = arena_printf(arena, "%s %s", row_text(rows.at[i], "name"), released)};
        pin.origin = arena_printf(arena, "rosdistro's %s", pin.package);
        if (row_text(rows.at[i], "vendor_releases")) {
            map_vendor(&pin, db, distribution->name, released);
        } else {
            pin.version = debian_version_library(arena, released);
        }
        VEC_PUSH(arena, &pins, pin);
    }
    return pins;
}
