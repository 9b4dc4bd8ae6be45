#include "gltf/detect.h"

#include "gltf/predicate.h"

/* Every detector sees this many things before the next are taken up, so that they stay in the
 * processor's cache and a large file takes no longer for each thing than a small one. */
enum { BLOCK = 64 };

/* What one detector makes of one model, for all its uses. */
typedef struct {
    bool wanted; /* a use calls for the detector, and the file meets its condition */
    GltfFound found;
} Memo;

/* A detector that found something in a model, or that looks at each of its uses. */
typedef struct {
    size_t detector;
    GltfPlaces places;
} Lead;

typedef struct {
    GltfModel *model;
    bool roles[GLTF_ROLES];
    bool searched;
    VEC(Lead) leads;
} File;

static void search_things(Arena *arena, const GltfDetectors *detectors, const File *file,
                          Memo *memos, GltfKind kind) {
    const GltfThings *things = &file->model->reached[kind];
    for (size_t first = 0; first < things->count; first += BLOCK) {
        size_t count = things->count - first < BLOCK ? things->count - first : BLOCK;
        for (size_t i = 0; i < detectors->over[kind].count; i++) {
            size_t index = detectors->over[kind].at[i];
            const GltfDetector *detector = &detectors->list.at[index];
            if (memos[index].wanted) {
                detector->predicate->in_things(&memos[index].found, arena, detector,
                                               &(GltfThings){things->at + first, count, count});
            }
        }
    }
}

static bool is_wanted(const GltfDetector *detector, const File *file) {
    bool applies = false;
    for (size_t role = 0; role < GLTF_ROLES; role++) {
        applies = applies || (file->roles[role] && detector->applies[role]);
    }
    return applies && gltf_condition_test(detector->file, &file->model->thing) != GLTF_NO;
}

static void search_file(Arena *arena, const GltfDetectors *detectors, File *file, Memo *memos) {
    for (size_t i = 0; i < detectors->list.count; i++) {
        const GltfDetector *detector = &detectors->list.at[i];
        memos[i] = (Memo){.wanted = is_wanted(detector, file)};
        if (memos[i].wanted && detector->predicate->in_model) {
            memos[i].found.places = detector->predicate->in_model(arena, detector, file->model);
        }
    }
    for (size_t kind = 0; kind < GLTF_KINDS; kind++) {
        search_things(arena, detectors, file, memos, (GltfKind)kind);
    }
    for (size_t i = 0; i < detectors->list.count; i++) {
        const GltfPredicate *predicate = detectors->list.at[i].predicate;
        const Memo *memo = &memos[i];
        if (memo->wanted &&
            (memo->found.places.count > 0 || predicate->in_use || predicate->in_scene)) {
            VEC_PUSH(arena, &file->leads, (Lead){i, memo->found.places});
        }
    }
}

/* Gives each use's file, searched once. */
static File **search_files(Arena *arena, const GltfDetectors *detectors, const GltfScene *scene) {
    File **files = ARENA_ARRAY(arena, File *, scene->count);
    Map by_model = {0};
    for (size_t i = 0; i < scene->count; i++) {
        uintptr_t key = (uintptr_t)scene->at[i].model;
        files[i] = MAP_GET(&by_model, key);
        if (!files[i]) {
            files[i] = ARENA_NEW(arena, File);
            files[i]->model = scene->at[i].model;
            MAP_PUT(arena, &by_model, key, files[i]);
        }
        files[i]->roles[scene->at[i].role] = true;
    }
    Memo *memos = ARENA_ARRAY(arena, Memo, detectors->list.count);
    for (size_t i = 0; i < scene->count; i++) {
        if (!files[i]->searched) {
            files[i]->searched = true;
            search_file(arena, detectors, files[i], memos);
        }
    }
    return files;
}

/* For each detector that searches the whole scene, its places in each use. */
static GltfPlaces **search_scene(Arena *arena, const GltfDetectors *detectors,
                                 const GltfScene *scene) {
    GltfPlaces **places = ARENA_ARRAY(arena, GltfPlaces *, detectors->list.count);
    for (size_t i = 0; i < detectors->list.count; i++) {
        const GltfDetector *detector = &detectors->list.at[i];
        if (detector->predicate->in_scene) {
            places[i] = ARENA_ARRAY(arena, GltfPlaces, scene->count);
            detector->predicate->in_scene(places[i], arena, detector, scene);
        }
    }
    return places;
}

static void add_hit(GltfHits *hits, Arena *arena, GltfHit hit) {
    size_t unsure = 0;
    while (unsure < hit.places.count && hit.places.at[unsure].unsure) {
        unsure++;
    }
    hit.unsure = unsure == hit.places.count;
    if (hit.places.count > 0) {
        VEC_PUSH(arena, hits, hit);
    }
}

GltfHits gltf_detect(Arena *arena, const GltfDetectors *detectors, const GltfScene *scene) {
    File **files = search_files(arena, detectors, scene);
    GltfPlaces **in_scene = search_scene(arena, detectors, scene);
    size_t most = 0;
    for (size_t use = 0; use < scene->count; use++) {
        most += files[use]->leads.count;
    }
    GltfHits hits = {0};
    VEC_RESERVE(arena, &hits, most);
    for (size_t use = 0; use < scene->count; use++) {
        for (size_t at = 0; at < files[use]->leads.count; at++) {
            const Lead *lead = &files[use]->leads.at[at];
            size_t i = lead->detector;
            const GltfDetector *detector = &detectors->list.at[i];
            const GltfPredicate *predicate = detector->predicate;

            if (!detector->applies[scene->at[use].role]) {
                continue;
            }
            GltfPlaces places = predicate->in_use
                                    ? predicate->in_use(arena, detector, &scene->at[use])
                                : in_scene[i] ? in_scene[i][use]
                                              : lead->places;
            add_hit(&hits, arena,
                    (GltfHit){.feature = detector->feature,
                              .use = use,
                              .places = places,
                              .only_loaded = detector->only_loaded[scene->at[use].role],
                              .of_use = predicate->in_use || predicate->in_scene});
        }
    }
    return hits;
}
