/* Reads the glTF files that a survey is sure to need while it gets on with the descriptions. */
#ifndef CANILOAD_ROBOT_PRELOAD_H
#define CANILOAD_ROBOT_PRELOAD_H

#include "base/ahead.h"
#include "gltf/detect.h"

/* The caller sets the first two. */
typedef struct {
    Arena *arena;
    const GltfDetectors *detectors; /* to search each model with; may be NULL */
    VEC(struct Preloaded *) files;
    Map by_path;
    Ahead *ahead;
} Preload;

/* Call these in this order. */
void preload_add(Preload *preload, const char *path);
void preload_start(Preload *preload);
/* As gltf_read, for any path. Until preload_finish, the model is only to be pointed at: its arena
 * may be in use. */
bool preload_read(GltfModel **out, Preload *preload, const char *path, Error *error);
void preload_finish(Preload *preload);

#endif
