#include "robot/preload.h"

void preload_add(Preload *preload, SurveyFile *file) {
    VEC_PUSH(preload->arena, &preload->waiting, file);
}

static void load(void *context, size_t index, Arena *arena) {
    const Preload *preload = context;
    SurveyFile *file = preload->started.at[index];
    Error error;
    if (!gltf_read(&file->model, arena, file->path, &error)) {
        file->error = arena_strdup(arena, error.message);
    } else if (preload->detectors) {
        gltf_search(preload->detectors, file->model);
    }
}

void preload_start(Preload *preload) {
    preload->started = preload->waiting;
    preload->waiting = (SurveyFiles){0};
    preload->ahead = ahead_start(preload->arena, preload->started.count, load, preload);
}

void preload_finish(Preload *preload) {
    ahead_finish(preload->ahead);
    preload_start(preload);
    ahead_finish(preload->ahead);
}
