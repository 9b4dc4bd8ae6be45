#include "gltf/detect.h"

#include "gltf/predicate.h"

/* What the current detector has made of one model, for all its uses. */
typedef struct {
    const GltfDetector *detector;
    bool qualifies; /* by the detector's condition on the file */
    GltfPlaces places;
} Memo;

typedef struct {
    Arena *arena;
    const GltfScene *scene;
    Memo **memos;       /* for each use */
    GltfPlaces *shared; /* for each use, what a search of the whole scene found */
    GltfHits hits;
} Run;

static Memo **memos_for(Arena *arena, const GltfScene *scene) {
    Memo **memos = ARENA_ARRAY(arena, Memo *, scene->count);
    Map by_model = {0};
    for (size_t i = 0; i < scene->count; i++) {
        const char *key = arena_printf(arena, "%p", (void *)scene->at[i].model);
        memos[i] = map_get(&by_model, key);
        if (!memos[i]) {
            memos[i] = ARENA_NEW(arena, Memo);
            map_put(arena, &by_model, key, memos[i]);
        }
    }
    return memos;
}

static GltfPlaces places_in(const Run *run, const GltfDetector *detector, size_t index) {
    const GltfPredicate *predicate = detector->predicate;
    const GltfUse *use = &run->scene->at[index];
    Memo *memo = run->memos[index];
    if (memo->detector != detector) {
        *memo = (Memo){.detector = detector};
        memo->qualifies = gltf_condition_test(detector->file, &use->model->thing) != GLTF_NO;
        if (memo->qualifies && predicate->in_model) {
            memo->places = predicate->in_model(run->arena, detector, use->model);
        }
    }
    if (!memo->qualifies || predicate->in_model) {
        return memo->places;
    }
    return predicate->in_use ? predicate->in_use(run->arena, detector, use) : run->shared[index];
}

static bool all_unsure(const GltfPlaces *places) {
    size_t i = 0;
    while (i < places->count && places->at[i].unsure) {
        i++;
    }
    return i == places->count;
}

static void run_detector(Run *run, const GltfDetector *detector) {
    if (detector->predicate->in_scene) {
        detector->predicate->in_scene(run->shared, run->arena, detector, run->scene);
    }
    for (size_t i = 0; i < run->scene->count; i++) {
        if (!detector->applies[run->scene->at[i].role]) {
            continue;
        }
        GltfPlaces places = places_in(run, detector, i);
        if (places.count > 0) {
            VEC_PUSH(run->arena, &run->hits,
                     (GltfHit){detector->feature, i, places, !detector->predicate->in_model,
                               all_unsure(&places)});
        }
    }
}

static int by_use(const void *a, const void *b) {
    size_t first = ((const GltfHit *)a)->use;
    size_t second = ((const GltfHit *)b)->use;
    return (first > second) - (first < second);
}

GltfHits gltf_detect(Arena *arena, const GltfDetectors *detectors, const GltfScene *scene) {
    Run run = {.arena = arena,
               .scene = scene,
               .memos = memos_for(arena, scene),
               .shared = ARENA_ARRAY(arena, GltfPlaces, scene->count)};
    for (size_t i = 0; i < detectors->list.count; i++) {
        run_detector(&run, &detectors->list.at[i]);
    }
    VEC_SORT(&run.hits, by_use);
    return run.hits;
}
