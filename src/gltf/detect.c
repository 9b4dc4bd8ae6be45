#include "gltf/detect.h"

#include "gltf/predicate.h"

/* Every detector sees this many things before the next are taken up, so that they stay in the
 * processor's cache and a large file takes no longer for each thing than a small one. */
enum { BLOCK = 64 };

/* A detector that found something in a model, or that looks at each of its uses. */
typedef struct {
    size_t detector;
    GltfPlaces places;
} Lead;

struct GltfSearch {
    const GltfDetectors *detectors;
    VEC(Lead) leads;
};

/* What one detector makes of one model, for all its uses. */
typedef struct {
    bool wanted; /* the file meets its condition */
    GltfFound found;
} Memo;

static void search_things(const GltfDetectors *detectors, const GltfModel *model, Memo *memos,
                          GltfKind kind) {
    const GltfThings *things = &model->reached[kind];
    for (size_t first = 0; first < things->count; first += BLOCK) {
        size_t count = things->count - first < BLOCK ? things->count - first : BLOCK;
        for (size_t i = 0; i < detectors->over[kind].count; i++) {
            size_t index = detectors->over[kind].at[i];
            const GltfDetector *detector = &detectors->list.at[index];
            if (memos[index].wanted) {
                detector->predicate->in_things(&memos[index].found, model->arena, detector,
                                               &(GltfThings){things->at + first, count, count});
            }
        }
    }
}

static bool is_lead(const GltfDetector *detector, const Memo *memo) {
    return memo->wanted && (memo->found.places.count > 0 || detector->predicate->in_use ||
                            detector->predicate->in_scene);
}

static struct GltfSearch *search_model(const GltfDetectors *detectors, GltfModel *model) {
    Arena *arena = model->arena;
    const GltfDetector *list = detectors->list.at;
    size_t count = detectors->list.count;
    /* On the stack, since thousands of files would each leave theirs in the arena. */
    Memo memos[count + 1];
    for (size_t i = 0; i < count; i++) {
        memos[i] = (Memo){.wanted = !list[i].file ||
                                    gltf_condition_test(list[i].file, &model->thing) != GLTF_NO};
        if (memos[i].wanted && list[i].predicate->in_model) {
            memos[i].found.places = list[i].predicate->in_model(arena, &list[i], model);
        }
    }
    for (size_t kind = 0; kind < GLTF_KINDS; kind++) {
        search_things(detectors, model, memos, (GltfKind)kind);
    }
    size_t leads = 0;
    for (size_t i = 0; i < count; i++) {
        leads += is_lead(&list[i], &memos[i]);
    }
    struct GltfSearch *search = ARENA_NEW(arena, struct GltfSearch);
    search->detectors = detectors;
    VEC_RESERVE(arena, &search->leads, leads);
    for (size_t i = 0; search->leads.count < leads; i++) {
        if (is_lead(&list[i], &memos[i])) {
            VEC_PUSH(arena, &search->leads, (Lead){i, memos[i].found.places});
        }
    }
    return search;
}

void gltf_search(const GltfDetectors *detectors, GltfModel *model) {
    if (!model->search || model->search->detectors != detectors) {
        model->search = search_model(detectors, model);
    }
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
    size_t most = 0;
    for (size_t use = 0; use < scene->count; use++) {
        gltf_search(detectors, scene->at[use].model);
        most += scene->at[use].model->search->leads.count;
    }
    GltfPlaces **in_scene = search_scene(arena, detectors, scene);
    GltfHits hits = {0};
    VEC_RESERVE(arena, &hits, most);
    for (size_t use = 0; use < scene->count; use++) {
        const struct GltfSearch *search = scene->at[use].model->search;
        for (size_t at = 0; at < search->leads.count; at++) {
            const Lead *lead = &search->leads.at[at];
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
