/* Finds which features a scene really uses. Detectors know glTF and nothing about any consumer;
 * docs/detectors.md describes their data. */
#ifndef CANILOAD_GLTF_DETECT_H
#define CANILOAD_GLTF_DETECT_H

#include "db/db.h"
#include "gltf/model.h"

typedef enum { GLTF_VISUAL, GLTF_COLLISION, GLTF_ACTOR_SKIN, GLTF_ACTOR_ANIMATION } GltfRole;
typedef enum { GLTF_BARE, GLTF_IN_URDF, GLTF_IN_SDF } GltfDescription;

/* One use of a file. With only `model` and `world` set, it is a bare file. */
typedef struct {
    GltfModel *model;
    size_t world; /* equal for uses that are loaded together; each bare file has its own */
    GltfRole role;
    GltfDescription description;
    bool has_material;        /* the visual has a material element */
    bool has_trajectory;      /* the actor has one */
    bool has_other_animation; /* the actor takes one from a .bvh or .dae file */
    bool convex;              /* the collision asks for a convex hull or decomposition */
    const char *submesh;      /* the name that an SDF submesh element gives, or NULL */
    double scale[3];          /* the description's; all 0 counts as none */
} GltfUse;

typedef VEC(GltfUse) GltfScene;

/* One feature in one use. */
typedef struct {
    const char *feature;
    size_t use;        /* its index in the scene */
    GltfPlaces places; /* at least one; no pointer is there twice */
    bool of_use;       /* it comes from how the file is used; otherwise the file's uses share it */
    bool only_loaded;  /* a feature of looks in a collision: it counts only if it stops the load */
    bool unsure;       /* every place is */
} GltfHit;

typedef VEC(GltfHit) GltfHits;

typedef struct GltfDetectors GltfDetectors;

/* Compiles the detectors of the listed features, or with NULL of all. An extension is unknown if no
 * feature in the database names it. */
bool gltf_detectors_load(GltfDetectors **out, Arena *arena, Db *db, const Strings *features,
                         Error *error);

/* Does the part of gltf_detect that is the same for every use of the model, which keeps the result.
 * It writes only to the model and its arena, so other threads can search other models. */
void gltf_search(const GltfDetectors *detectors, GltfModel *model);

/* In the order of the uses, and then of the features. A feature is found only in the uses that it
 * lists, or as `only_loaded`. Call gltf_read_surfaces on the models first to let detectors see
 * closed meshes. */
GltfHits gltf_detect(Arena *arena, const GltfDetectors *detectors, const GltfScene *scene);

#endif
