#include "stack/project.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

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

static bool read_project(cJSON **out, Arena *arena, const char *path, Error *error) {
    return json_read_file(out, arena, path, LARGEST_FILE, error) &&
           (check_shape(*out, error) || FAIL_IN(error, "%s", path));
}

bool project_find(Project *out, Arena *arena, const char *directory, Error *error) {
    *out = (Project){0};
    for (const char *folder = path_real(arena, directory); folder;
         folder = str_eq(folder, "/") ? NULL : path_directory(arena, folder)) {
        const char *path = path_join(arena, folder, PROJECT_FILE);
        if (file_exists(path)) {
            out->path = path;
            return read_project(&out->json, arena, path, error);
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

static cJSON *target_of(const Stack *stack) {
    if (stack->settings.count == 0) {
        return allocated(cJSON_CreateString(stack->name));
    }
    cJSON *target = allocated(cJSON_CreateObject());
    for (size_t i = 0; i < stack->settings.count; i++) {
        json_add_string(target, stack->settings.at[i].name, stack->settings.at[i].value);
    }
    return target;
}

static bool rewrite(Arena *arena, const char *path, const char *name, const Stack *stack,
                    Error *error) {
    cJSON *json = json_new_object(arena);
    json_add_number(json, "format", 1);
    if (file_exists(path) && !read_project(&json, arena, path, error)) {
        return false;
    }
    cJSON *targets = json_get(json, "targets");
    targets = targets ? targets : json_add_object(json, "targets");
    if (json_get(targets, name)) {
        cJSON_ReplaceItemInObjectCaseSensitive(targets, name, target_of(stack));
    } else {
        cJSON_AddItemToObject(targets, name, target_of(stack));
    }
    Buf text = buf_new(arena);
    buf_printf(&text, "%s\n", json_print(arena, json));
    return file_write(path, text.data, text.size, error);
}

bool project_pin(const char *path, const char *name, const Stack *stack, Error *error) {
    Arena *arena = arena_new();
    /* The file itself is replaced, so the lock is on its folder, where the system has locks. */
    int folder = open(path_directory(arena, path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        flock(folder, LOCK_EX);
    }
    bool ok = rewrite(arena, path, name, stack, error);
    if (folder >= 0) {
        close(folder);
    }
    arena_free(arena);
    return ok;
}
