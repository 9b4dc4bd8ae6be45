#include "robot/preload.h"

typedef struct Preloaded {
    size_t index;
    const char *path;
    GltfModel *model;
    const char *fault;
} Preloaded;

void preload_add(Preload *preload, const char *path) {
    if (!map_get(&preload->by_path, path)) {
        Preloaded *file = ARENA_NEW(preload->arena, Preloaded);
        *file = (Preloaded){.index = preload->files.count, .path = path};
        VEC_PUSH(preload->arena, &preload->files, file);
        map_put(preload->arena, &preload->by_path, path, file);
    }
}

static void load(void *context, size_t index, Arena *arena) {
    const Preload *preload = context;
    Preloaded *file = preload->files.at[index];
    Error error;
    if (!gltf_read(&file->model, arena, file->path, &error)) {
        file->fault = arena_strdup(arena, error.message);
    } else if (preload->detectors) {
        gltf_search(preload->detectors, file->model);
    }
}

void preload_start(Preload *preload) {
    preload->ahead = ahead_start(preload->arena, preload->files.count, load, preload);
}

bool preload_read(GltfModel **out, Preload *preload, const char *path, Error *error) {
    const Preloaded *file = map_get(&preload->by_path, path);
    if (!file) {
        return gltf_read(out, preload->arena, path, error);
    }
    ahead_need(preload->ahead, file->index);
    *out = file->model;
    return !file->fault || FAIL(error, "%s", file->fault);
}

void preload_finish(Preload *preload) {
    ahead_finish(preload->ahead);
}
