#include "fix/extent.h"

#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/relative.h"
#include "base/str.h"
#include "gltf/edit/asset.h"

typedef struct {
    Arena *arena;
    Locator *locator;
    const Survey *survey;
    Extent *extent;
    Strings surroundings; /* of what is in no package */
    Map seen;
    Map names;
    Map files;
} Finder;

bool extent_in_tree(const Extent *extent, const char *path) {
    for (size_t i = 0; i < extent->trees.count; i++) {
        if (str_eq(extent->trees.at[i], path) || path_is_within(extent->trees.at[i], path)) {
            return true;
        }
    }
    return false;
}

static void widen_root(const Finder *finder, const char *folder) {
    const char *root = finder->extent->root ? finder->extent->root : folder;
    while (!str_eq(root, folder) && !path_is_within(root, folder) && !str_eq(root, "/")) {
        root = path_directory(finder->arena, root);
    }
    finder->extent->root = root;
}

static void add_tree(Finder *finder, const char *folder) {
    if (!extent_in_tree(finder->extent, folder)) {
        VEC_PUSH(finder->arena, &finder->extent->trees, folder);
        widen_root(finder, folder);
    }
}

static bool is_copied(const Finder *finder, const char *key) {
    return map_get(&finder->files, key) || extent_in_tree(finder->extent, key);
}

static void add_file(Finder *finder, const char *key) {
    if (!is_copied(finder, key)) {
        map_put(finder->arena, &finder->files, key, finder);
        VEC_PUSH(finder->arena, &finder->extent->files, key);
        widen_root(finder, path_directory(finder->arena, key));
    }
}

/* The package or the model that the folder is in; NULL if there is none. */
static const char *unit_around(Arena *arena, const char *folder) {
    const char *marker = path_find_above(arena, folder, "package.xml");
    marker = marker ? marker : path_find_above(arena, folder, "model.config");
    return marker ? path_directory(arena, marker) : NULL;
}

static void take_operand(Finder *finder, const char *path) {
    Arena *arena = finder->arena;
    bool is_folder = file_is_directory(path);
    const char *key = is_folder ? path_real(arena, path) : locator_key(finder->locator, path);
    const char *folder = is_folder ? key : path_directory(arena, key);
    const char *unit = unit_around(arena, folder);
    if (unit || is_folder || str_eq_nocase(path_extension(key), "xacro")) {
        add_tree(finder, unit ? unit : folder);
    } else {
        add_file(finder, key);
    }
    if (!unit || !file_exists(path_join(arena, unit, "package.xml"))) {
        VEC_PUSH(arena, &finder->surroundings, path_directory(arena, unit ? unit : folder));
    }
}

static bool is_near(const Finder *finder, const char *key) {
    for (size_t i = 0; i < finder->surroundings.count; i++) {
        const char *around = finder->surroundings.at[i];
        if (around[1] && path_is_within(around, key) && !strstr(key + strlen(around), "/.")) {
            return true;
        }
    }
    return false;
}

/* A folder that is found by its own name must keep that name in the copy. */
static void take_name(Finder *finder, const char *uri, const char *key) {
    Arena *arena = finder->arena;
    Strings steps = strings_split(arena, uri, '/');
    if (steps.count < 3 || (!str_starts(uri, "package://") && !str_starts(uri, "model://"))) {
        return;
    }
    const char *name = steps.at[2];
    const char *folder = path_directory(arena, key);
    bool named_whole = str_eq(path_name(key), "model.config") && !str_ends(uri, "model.config");
    for (size_t i = named_whole ? 3 : 4; i < steps.count; i++) {
        folder = steps.at[i][0] ? path_directory(arena, folder) : folder;
    }
    if (map_get(&finder->locator->named, name) || map_get_pair(&finder->names, name, folder)) {
        return;
    }
    map_put_pair(arena, &finder->names, name, folder, finder);
    if (!is_copied(finder, key)) {
        VEC_PUSH(arena, &finder->extent->outside, (PackageFolder){name, folder, true});
    } else if (!file_exists(path_join(arena, folder, "package.xml"))) {
        widen_root(finder, path_directory(arena, folder));
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): includes have a limit on their depth. */
static void take_description(Finder *finder, const Description *description) {
    uintptr_t identity = (uintptr_t)description;
    if (!description || MAP_GET(&finder->seen, identity)) {
        return;
    }
    MAP_PUT(finder->arena, &finder->seen, identity, finder);
    for (size_t i = 0; i < description->references.count * SURVEY_MOST_VIEWERS; i++) {
        const Reference *reference = &description->references.at[i / SURVEY_MOST_VIEWERS];
        size_t viewer = i % SURVEY_MOST_VIEWERS;
        const Arrival *arrival = survey_arrival(finder->survey, reference, viewer);
        if (!arrival || (size_t)__builtin_ctzll(arrival->viewers) != viewer) {
            continue;
        }
        const char *key = locator_key(finder->locator, arrival->path);
        bool absolute = reference->uri[0] == '/' || str_starts(reference->uri, "file:///");
        bool relative = !absolute && !strstr(reference->uri, "://");
        if (!is_copied(finder, key) && !absolute && (relative || is_near(finder, key))) {
            const char *unit = unit_around(finder->arena, path_directory(finder->arena, key));
            unit ? add_tree(finder, unit) : add_file(finder, key);
        }
        take_name(finder, reference->uri, key);
        take_description(finder, arrival->description);
    }
}

static bool take_side_files(Finder *finder, const SurveyFile *file, const char *list,
                            Error *error) {
    const cJSON *items = json_get(file->model->container.json, list);
    const char *folder = path_directory(finder->arena, file->key);
    for (const cJSON *item = items ? items->child : NULL; item; item = item->next) {
        const char *uri = json_string(item, "uri");
        GltfData data = {0};
        Error ignored;
        if (!uri || str_starts(uri, "data:") || !gltf_locate(&data, file->model, uri, &ignored) ||
            data.storage != GLTF_AT_RELATIVE_URI || (data.missing && !data.other_case)) {
            continue;
        }
        const char *key =
            locator_key(finder->locator, path_join(finder->arena, folder,
                                                   data.other_case ? data.other_case : data.path));
        if (!is_copied(finder, key) && !asset_is_side_name(key) && !path_is_within(folder, key)) {
            return FAIL(error,
                        "%s refers to %s, which is outside what was given and is named like no "
                        "image or buffer; name its folder too, if it belongs to the model",
                        file->path, key);
        }
        add_file(finder, key);
    }
    return true;
}

bool extent_of(Extent *out, Locator *locator, const Survey *survey, const Strings *paths,
               Error *error) {
    *out = (Extent){0};
    Finder finder = {.arena = locator->arena, .locator = locator, .survey = survey, .extent = out};
    for (size_t i = 0; i < paths->count; i++) {
        if (!file_is_regular(paths->at[i]) && !file_is_directory(paths->at[i])) {
            return FAIL(error, "%s is not a file or a folder, so it cannot be copied",
                        paths->at[i]);
        }
        take_operand(&finder, paths->at[i]);
    }
    for (size_t i = 0; i < survey->roots.count; i++) {
        take_description(&finder, survey->roots.at[i].description);
    }
    for (size_t i = 0; i < survey->files.count; i++) {
        const SurveyFile *file = survey->files.at[i];
        if (file->model && is_copied(&finder, file->key) &&
            (!take_side_files(&finder, file, "buffers", error) ||
             !take_side_files(&finder, file, "images", error))) {
            return false;
        }
    }
    for (size_t i = 0; i < locator->packages.count; i++) {
        if (!extent_in_tree(out, locator->packages.at[i].folder) &&
            !map_get(&locator->named, locator->packages.at[i].name)) {
            VEC_PUSH(locator->arena, &out->outside, locator->packages.at[i]);
        }
    }
    return true;
}
