#include "stack/packages/library.h"

#include <string.h>

#include "base/str.h"
#include "stack/packages/debian_version.h"
#include "stack/version.h"

enum { MANAGERS = MANAGER_ROS + 1 };
struct PackageNames {
    Db *db;
    Rows of[MANAGERS];
};

const PackageNames *package_names_load(Db *db) {
    static const char *const managers[MANAGERS] = {"debian", "conda", "ros"};
    PackageNames *names = ARENA_NEW(db_arena(db), PackageNames);
    names->db = db;
    for (size_t i = 0; i < MANAGERS; i++) {
        names->of[i] = DB_ROWS(
            db,
            "SELECT replace(pattern, '_', '-') AS pattern, component, rank, manager = 'ros' AND "
            "vendor_releases IS NOT NULL AS vendor FROM package_name LEFT JOIN ros_repository "
            "USING (component) WHERE manager = ? ORDER BY package_name.pattern",
            managers[i]);
    }
    return names;
}

Db *package_names_db(const PackageNames *names) {
    return names->db;
}

bool package_pattern_matches(const char *pattern, const char *name) {
    for (; *pattern; pattern++) {
        if (*pattern == '#') {
            name += strspn(name, "0123456789.");
        } else if (*pattern == *name || (*pattern == '-' && *name == '_')) {
            name++;
        } else {
            return false;
        }
    }
    return *name == '\0';
}

bool package_role(Role *out, const PackageNames *names, Manager manager, const char *name) {
    bool ros = str_starts(name, "ros-");
    const char *distro = ros ? name + strlen("ros-") : "";
    const char *dash = strchr(distro, '-');
    if (dash) {
        name = dash + 1;
        manager = MANAGER_ROS;
    }
    const Rows *rows = &names->of[manager];
    for (size_t i = 0; i < rows->count; i++) {
        Row row = rows->at[i];
        if (package_pattern_matches(row_text(row, "pattern"), name)) {
            *out = (Role){row_text(row, "component"),
                          dash ? arena_strndup(db_arena(names->db), distro, (size_t)(dash - distro))
                               : NULL,
                          row_flag(row, "vendor"), row_integer(row, "rank")};
            return true;
        }
    }
    return false;
}

bool package_is_known(const PackageNames *names, Manager manager, const char *name) {
    Role role;
    return package_role(&role, names, manager, name);
}

static int older_release(const void *a, const void *b) {
    return debian_version_compare(((const VendorRelease *)a)->package_version,
                                  ((const VendorRelease *)b)->package_version);
}

VendorReleases vendor_releases(Db *db, const char *component, const char *distro) {
    /* What a tag says comes before what is only reported. */
    Rows rows =
        DB_ROWS(db,
                "SELECT 0 AS reported, package_version, version, 'tag ' || origin AS origin FROM "
                "package_version WHERE component = ?1 AND distro = ?2 UNION ALL SELECT 1, "
                "package_version, version, source FROM reported_package_version WHERE component = "
                "?1 AND distro = ?2 ORDER BY 1, 2",
                component, distro);
    VendorReleases releases = {0};
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows.at[i];
        VendorRelease release = {row_text(row, "package_version"), row_text(row, "version"),
                                 row_text(row, "origin")};
        if (!vendor_release_find(&releases, release.package_version)) {
            VEC_PUSH(db_arena(db), &releases, release);
        }
    }
    VEC_SORT(&releases, older_release);
    return releases;
}

const VendorRelease *vendor_release_find(const VendorReleases *releases,
                                         const char *package_version) {
    for (size_t i = 0; i < releases->count; i++) {
        if (str_eq(releases->at[i].package_version, package_version)) {
            return &releases->at[i];
        }
    }
    return NULL;
}

/* "Vendor package for: gz-common5 5.8.0 ..." or "Vendor package for Ogre-next v2.3.3". */
static const char *described_version(Arena *arena, const char *description) {
    static const char lead[] = "Vendor package for";
    static const char space[] = ": \t\r\n";
    const char *at = description ? strstr(description, lead) : NULL;
    if (!at) {
        return NULL;
    }
    at += strlen(lead);
    at += strspn(at, space);
    at += strcspn(at, space);
    at += strspn(at, space);
    const char *word = arena_strndup(arena, at, strcspn(at, space));
    Version version;
    return version_parse(&version, word) && version.parts == VERSION_PARTS
               ? version_format(arena, &version)
               : NULL;
}

static void read_vendor_version(Library *library, Db *db) {
    Arena *arena = db_arena(db);
    const char *described = described_version(arena, library->package.description);
    VendorReleases releases = vendor_releases(db, library->role.component, library->role.distro);
    const VendorRelease *known =
        vendor_release_find(&releases, debian_version_upstream(arena, library->package.version));
    /* A description leaves out the label of a pre-release. */
    if (known &&
        (!described || str_starts(known->version, arena_printf(arena, "%s-", described)))) {
        library->version = known->version;
        library->origin = arena_printf(arena, "%s, by %s", library->origin, known->origin);
    } else {
        library->version = described;
        library->origin =
            arena_printf(arena, "%s, %s", library->origin,
                         described ? "by its description" : "whose library version is not known");
    }
}

static void read_version(Library *library, Db *db) {
    Arena *arena = db_arena(db);
    const Package *package = &library->package;
    library->origin = arena_printf(arena, "%s %s", package->name, package->version);
    if (library->role.vendor) {
        read_vendor_version(library, db);
    } else {
        library->version = debian_version_library(arena, package->version);
    }
    if (debian_version_is_snapshot(package->version)) {
        library->origin = arena_printf(arena, "%s, a snapshot near that release", library->origin);
    }
    library->version = library->version ? library->version : VERSION_UNKNOWN;
}

Libraries libraries_of(const PackageNames *names, Manager manager, const Packages *packages) {
    Libraries libraries = {0};
    for (size_t i = 0; i < packages->count; i++) {
        Library library = {.package = packages->at[i]};
        if (package_role(&library.role, names, manager, library.package.name) &&
            !(library.role.vendor && manager == MANAGER_CONDA)) {
            read_version(&library, names->db);
            VEC_PUSH(db_arena(names->db), &libraries, library);
        }
    }
    return libraries;
}

bool library_same_major(const char *a, const char *b) {
    Version first;
    Version second;
    return a && b && version_parse(&first, a) && version_parse(&second, b) &&
           first.part[0] == second.part[0];
}

bool library_is_shared(Db *db, const Library *library) {
    return !DB_ROW(db, "SELECT name FROM ros_repository WHERE component = ?",
                   library->role.component);
}

bool library_same_series(Db *db, const Library *library, const char *version) {
    Version own;
    Version other;
    if (!library_same_major(library->version, version) || !version_parse(&own, library->version) ||
        !version_parse(&other, version)) {
        return false;
    }
    return own.part[1] == other.part[1] || library_is_shared(db, library) ||
           DB_INTEGER(db, "SELECT line_parts FROM component WHERE id = ?",
                      library->role.component) == 1;
}

static Setting option_of(Db *db, const char *option, const Package *package) {
    Arena *arena = db_arena(db);
    Strings patterns =
        DB_COLUMN(db, "SELECT pattern FROM option_dependency WHERE option = ?", option);
    for (size_t i = 0; i < package->depends->count; i++) {
        const char *name = package->depends->at[i];
        for (size_t j = 0; j < patterns.count; j++) {
            if (package_pattern_matches(patterns.at[j], name)) {
                return (Setting){option, "yes",
                                 arena_printf(arena, "%s depends on %s", package->name, name)};
            }
        }
    }
    return (Setting){option, "no",
                     arena_printf(arena, "%s depends on no package for it", package->name)};
}

void library_put(Db *db, Stack *stack, const Library *library) {
    stack_put(db, stack, (Setting){library->role.component, library->version, library->origin});
    Strings options = DB_COLUMN(db,
                                "SELECT name FROM build_option WHERE component = ? AND name IN "
                                "(SELECT option FROM option_dependency)",
                                library->role.component);
    for (size_t i = 0; i < options.count; i++) {
        if (library->package.depends) {
            stack_put(db, stack, option_of(db, options.at[i], &library->package));
        } else {
            stack_remove(stack, options.at[i]);
        }
    }
}
