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
        const char *released = rosdistro_version(distribution, rows.at[i][1]);
        if (!released) {
            continue;
        }
        Pin pin = {.component = rows.at[i][0],
                   .package = arena_printf(arena, "%s %s", rows.at[i][1], released)};
        pin.origin = arena_printf(arena, "rosdistro's %s", pin.package);
        if (rows.at[i][2]) {
            map_vendor(&pin, db, distribution->name, released);
        } else {
            pin.version = debian_version_library(arena, released);
        }
        VEC_PUSH(arena, &pins, pin);
    }
    return pins;
}
