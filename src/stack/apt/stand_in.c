#include "stack/apt/stand_in.h"

#include "stack/packages/debian_version.h"
#include "stack/version.h"

static const char *tip_after(Db *db, const char *component, const char *version) {
    Version parsed;
    if (!version || !version_parse(&parsed, version)) {
        return NULL;
    }
    size_t parts =
        (size_t)DB_INTEGER(db, "SELECT line_parts FROM component WHERE id = ?", component);
    const char *tip = DB_VALUE(db,
                               "SELECT version FROM release WHERE component = ? AND kind = 'tip'"
                               " AND line = ? ORDER BY date DESC",
                               component, version_line(db_arena(db), &parsed, parts));
    return tip ? tip : version;
}

const char *stand_in_for(Db *db, const Library *library, bool new_side, const char *fallback) {
    VendorReleases releases = vendor_releases(db, library->role.component, library->role.distro);
    const char *own = debian_version_upstream(db_arena(db), library->package.version);
    const char *earlier = NULL;
    const char *later = NULL;
    for (size_t i = 0; i < releases.count && !later; i++) {
        if (debian_version_compare(releases.at[i].package_version, own) < 0) {
            earlier = releases.at[i].version;
        } else {
            later = releases.at[i].version;
        }
    }
    if (!new_side) {
        return earlier ? earlier : later ? later : fallback;
    }
    /* A later release with an older library is a stray; one of another major says too little. */
    if (later && (!earlier || (library_same_major(earlier, later) &&
                               version_compare_text(later, earlier) >= 0))) {
        return later;
    }
    return tip_after(db, library->role.component, earlier ? earlier : fallback);
}
