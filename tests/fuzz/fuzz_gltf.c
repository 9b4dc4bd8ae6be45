/* A .gltf or .glb file through the reader, the deep pass, the bounds and every detector. */
#include <stdlib.h>

#include "db/shipped.h"
#include "gltf/bounds.h"
#include "gltf/detect.h"
#include "gltf/surface.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

static const GltfDetectors *shipped_detectors(void) {
    static Arena *arena;
    static GltfDetectors *detectors;
    if (!arena) {
        arena = arena_new();
        Error error;
        if (!gltf_detectors_load(&detectors, arena, shipped_db_open(arena), NULL, &error)) {
            abort();
        }
    }
    return detectors;
}

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    Arena *arena = arena_new();
    Error error;
    GltfModel *model = NULL;
    GltfModel *twin = NULL;
    if (gltf_parse(&model, arena, "a/model.glb", bytes, size, &error) &&
        gltf_parse(&twin, arena, "b/model.gltf", bytes, size, &error)) {
        gltf_read_surfaces(model);
        GltfBounds bounds;
        GltfMatrix turn = gltf_matrix_turn(0, 30);
        gltf_bounds(&bounds, model, &(GltfPlacement){0});
        gltf_bounds(&bounds, model, &(GltfPlacement){.outer = &turn, .root = &turn});
        GltfUse uses[] = {
            {.model = model, .description = GLTF_IN_SDF, .has_material = true, .submesh = "Object"},
            {.model = model, .role = GLTF_ACTOR_SKIN},
            {.model = twin},
        };
        gltf_detect(arena, shipped_detectors(), &(GltfScene){uses, COUNT_OF(uses), COUNT_OF(uses)});
    }
    arena_free(arena);
    return 0;
}
