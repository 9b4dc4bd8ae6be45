#include "import/gather_packages.h"

#include "base/file.h"
#include "base/name.h"
#include "base/path.h"
#include "base/str.h"
#include "http/download.h"
#include "source/fetch.h"

#define LARGEST_FILE ((size_t)16 << 20)
#define FILE_NAME "distribution.yaml"

static bool is_narrowed(const Cli *cli) {
    return cli_flag(cli, "file") || cli_flag(cli, "repo") || cli_flag(cli, "url") ||
           cli_flag(cli, "vendor-url");
}

static Strings ros_stacks(Db *db) {
    return DB_COLUMN(db, "SELECT id FROM stack WHERE kind = 'ros' ORDER BY position");
}

static const char *below(Arena *arena, const char *url, const char *name) {
    return arena_printf(arena, "%s%s%s", url, str_ends(url, "/") ? "" : "/", name);
}

/* `expected` is NULL where the file's own tags, or else its folder, say which it is. */
static bool add_distribution(PackageSources *out, const Cli *cli, const char *yaml,
                             const char *expected, const char *folder, Error *error) {
    Distribution distribution;
    if (!rosdistro_parse(&distribution, cli->arena, yaml, error)) {
        return false;
    }
    if (expected && distribution.name && !str_eq(expected, distribution.name)) {
        return FAIL(error, "it is the file of %.100s, not of %s", distribution.name, expected);
    }
    distribution.name = distribution.name ? distribution.name : expected ? expected : folder;
    Strings known = ros_stacks(cli->db);
    if (!strings_contain(&known, distribution.name)) {
        name_unknown(error, "ROS distribution", distribution.name, &known);
        return false;
    }
    VEC_PUSH(cli->arena, &out->distributions, distribution);
    return true;
}

static bool read_file(PackageSources *out, const Cli *cli, const char *path, Error *error) {
    Buf text;
    const char *folder = path_name(path_directory(cli->arena, path));
    return file_read(&text, cli->arena, path, LARGEST_FILE, error) &&
           (add_distribution(out, cli, text.data, NULL, folder, error) ||
            FAIL_IN(error, "%s", path));
}

static bool read_local(PackageSources *out, const Cli *cli, const char *path, Error *error) {
    if (!file_is_directory(path)) {
        return read_file(out, cli, path, error);
    }
    Strings distros = ros_stacks(cli->db);
    size_t had = out->distributions.count;
    for (size_t i = 0; i < distros.count; i++) {
        const char *file = arena_printf(cli->arena, "%s/%s/" FILE_NAME, path, distros.at[i]);
        if (file_exists(file) && !read_file(out, cli, file, error)) {
            return false;
        }
    }
    return out->distributions.count > had || FAIL(error, "%s has no DISTRO/" FILE_NAME, path);
}

static bool is_distribution(Arena *arena, const char *body, Error *error) {
    Distribution ignored;
    return rosdistro_parse(&ignored, arena, body, error);
}

static bool download_all(PackageSources *out, Import *import, const char *base, Error *error) {
    const Cli *cli = import->cli;
    Strings distros = ros_stacks(cli->db);
    for (size_t i = 0; i < distros.count; i++) {
        const char *name = arena_printf(cli->arena, "%s/" FILE_NAME, distros.at[i]);
        Download download = {below(cli->arena, base, name), LARGEST_FILE, import->seconds,
                             is_distribution};
        const char *yaml = import->offline ? download_cached(cli->arena, &download) : NULL;
        bool ok = (import->offline || download_get(&yaml, cli->arena, &download, error)) &&
                  (!yaml || add_distribution(out, cli, yaml, distros.at[i], NULL, error) ||
                   FAIL_IN(error, "%s", name));
        if (!ok && !import_go_on_without(import, error)) {
            return false;
        }
    }
    return true;
}

static bool read_clone(PackageSources *out, const Cli *cli, const char *folder, Error *error) {
    git_repository *clone = NULL;
    if (!clone_open(&clone, cli->arena, folder, error)) {
        return false;
    }
    Strings packages = {0};
    bool found = false;
    for (size_t i = 0; i < out->vendors.count; i++) {
        Vendor *vendor = &out->vendors.at[i];
        VendorTags tags = vendor_tags_read(cli->arena, clone, vendor->package);
        vendor->tags = tags.count > 0 ? tags : vendor->tags;
        found = found || tags.count > 0;
        VEC_PUSH(cli->arena, &packages, vendor->package);
    }
    return found || FAIL(error, "%s has no tag release/DISTRO/PACKAGE/VERSION of %s", folder,
                         strings_list(cli->arena, &packages, "or"));
}

static const char *keep_release(Arena *arena, const void *context, const char *ref,
                                const char *object) {
    (void)arena;
    (void)context;
    (void)object;
    return str_starts(ref, VENDOR_TAGS) ? ref : NULL;
}

static bool fetch_vendor(Vendor *vendor, const Import *import, Error *error) {
    Arena *arena = import->cli->arena;
    const char *mirror = cli_value(import->cli, "vendor-url");
    Fetch fetch = {vendor->repository,
                   mirror ? below(arena, mirror, path_name(vendor->repository))
                          : vendor->repository,
                   import->seconds, keep_release, NULL};
    size_t refs = 0;
    git_repository *clone = NULL;
    if ((!import->offline && !fetch_into_cache(&refs, &fetch, error)) ||
        !fetch_open_cached(&clone, arena, vendor->repository, error)) {
        return false;
    }
    if (clone) {
        vendor->tags = vendor_tags_read(arena, clone, vendor->package);
    }
    return import->offline || vendor->tags.count > 0 ||
           FAIL(error, "that repository has no release of %s", vendor->package);
}

static bool gather_vendors(PackageSources *out, Import *import, Error *error) {
    const Cli *cli = import->cli;
    Rows rows = DB_ROWS(cli->db, "SELECT component, name, vendor_releases FROM ros_repository"
                                 " JOIN component ON id = component"
                                 " WHERE vendor_releases IS NOT NULL ORDER BY position");
    for (size_t i = 0; i < rows.count; i++) {
        VEC_PUSH(cli->arena, &out->vendors,
                 (Vendor){row_text(rows.at[i], "component"),
                          row_text(rows.at[i], "name"),
                          row_text(rows.at[i], "vendor_releases"),
                          {0}});
    }
    Strings folders = cli_values(cli, "repo");
    for (size_t i = 0; i < folders.count; i++) {
        if (!read_clone(out, cli, folders.at[i], error)) {
            return false;
        }
    }
    bool fetches = import->offline || !is_narrowed(cli) || cli_flag(cli, "vendor-url");
    for (size_t i = 0; fetches && i < out->vendors.count; i++) {
        if (out->vendors.at[i].tags.count == 0 &&
            !fetch_vendor(&out->vendors.at[i], import, error) &&
            !import_go_on_without(import, error)) {
            return false;
        }
    }
    return true;
}

bool gather_packages(PackageSources *out, Import *import, Error *error) {
    const Cli *cli = import->cli;
    *out = (PackageSources){0};
    Strings paths = cli_values(cli, "file");
    const char *url = cli_value(cli, "url");
    if (url && paths.count > 0) {
        return FAIL(error, "give --file or --url, not both");
    }
    for (size_t i = 0; i < paths.count; i++) {
        if (!read_local(out, cli, paths.at[i], error)) {
            return false;
        }
    }
    bool downloads = url || !is_narrowed(cli);
    return (!downloads || download_all(out, import, url ? url : ROSDISTRO_URL, error)) &&
           gather_vendors(out, import, error);
}
