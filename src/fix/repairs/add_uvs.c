#include "fix/repairs/operations.h"

static const char *run(Job *job) {
    Primitives all = asset_primitives(job->asset);
    for (size_t i = 0; i < all.count; i++) {
        size_t count = primitive_vertex_count(job->asset, all.at[i].json);
        if (count > 0 && !primitive_attribute(all.at[i].json, "TEXCOORD_0")) {
            Table zeros = table_new(job->asset, count, 2, GLTF_FLOAT);
            primitive_set(job->asset, all.at[i].json, "TEXCOORD_0", &zeros);
        }
    }
    return NULL;
}

const Operation add_uvs = {"add-uvs", .file = run, .reads_vertices = true};
