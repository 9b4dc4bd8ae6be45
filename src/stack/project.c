#include "stack/project.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"

#define LARGEST_FILE ((size_t)4 << 20)

static bool check_shape(const cJSON *json, Error *error) {
    if (!cJSON_IsObject(json)) {
        return FAIL(error, "it must hold one JSON object");
    }
    if (json_get(json, "format") && json_number(json, "format", 0) != 1) {
        return FAIL(error, "its \"format\" is not 1, the only one that this caniload reads");
    }
    const cJSON *targets = json_get(json, "targets");
    if (targets && !cJSON_IsObject(targets)) {
        return FAIL(error, "\"targets\" must be an object, from each target's name to its stack");
    }
    return true;
}

bool project_find(Project *out, Arena *arena, const char *directory, Error *error) {
    *out = (Project){0};
    for (const char *folder = path_real(arena, directory); folder;
         folder = str_eq(folder, "/") ? NULL : path_directory(arena, folder)) {
        const char *path = path_join(arena, folder, PROJECT_FILE);
        if (file_exists(path)) {
            out->path = path;
            return json_read_file(&out->json, arena, path, LARGEST_FILE, error) &&
                   (check_shape(out->json, error) || FAIL_IN(error, "%s", path));
        }
    }
    return true;
}

Strings project_targets(Arena *arena, const Project *project) {
    Strings names = {0};
    const cJSON *targets = json_get(project->json, "targets");
    for (const cJSON *target = targets ? targets->child : NULL; target; target = target->next) {
        VEC_PUSH(arena, &names, target->string);
    }
    return names;
}
