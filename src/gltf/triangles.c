#include "gltf/triangles.h"

#include "gltf/accessor.h"

static void keep_vectors(void *context, const double (*elements)[4], size_t count) {
    float(**end)[3] = context;
    for (size_t i = 0; i < count; i++, ++*end) {
        for (size_t axis = 0; axis < 3; axis++) {
            (**end)[axis] = (float)elements[i][axis];
        }
    }
}

static void keep_indices(void *context, const double (*elements)[4], size_t count) {
    uint32_t **end = context;
    for (size_t i = 0; i < count; i++) {
        double index = elements[i][0];
        *(*end)++ = index >= 0 && index < UINT32_MAX ? (uint32_t)index : UINT32_MAX;
    }
}

static bool read_vectors(float (**out)[3], Arena *arena, const GltfModel *model,
                         const GltfAccessor *accessor, uint64_t *budget) {
    float(*end)[3] = *out = arena_alloc(arena, (size_t)accessor->count, sizeof **out);
    return gltf_accessor_scan(model, accessor, budget, keep_vectors, &end);
}

bool gltf_read_triangles(GltfTriangles *out, Arena *arena, const GltfPrimitive *primitive,
                         bool with_normals, uint64_t *budget) {
    *out = (GltfTriangles){.primitive = primitive};
    const GltfModel *model = primitive->thing.model;
    const GltfAccessor *normals = with_normals ? primitive->normals : NULL;
    if (!read_vectors(&out->positions, arena, model, primitive->positions, budget)) {
        return false;
    }
    if (normals && (normals->count != primitive->positions->count ||
                    !read_vectors(&out->normals, arena, model, normals, budget))) {
        return false;
    }
    if (!primitive->indices) {
        return true;
    }
    uint32_t *end = out->indices = ARENA_ARRAY(arena, uint32_t, (size_t)primitive->indices->count);
    return gltf_accessor_scan(model, primitive->indices, budget, keep_indices, &end);
}

static size_t corner_of(uint64_t mode, size_t triangle, size_t corner) {
    if (mode == GLTF_TRIANGLE_STRIP) {
        return triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner);
    }
    if (mode == GLTF_TRIANGLE_FAN) {
        return corner == 0 ? 0 : triangle + corner;
    }
    return 3 * triangle + corner;
}

bool gltf_triangle_vertices(size_t out[3], const GltfTriangles *triangles, size_t index) {
    for (size_t corner = 0; corner < 3; corner++) {
        size_t at = corner_of(triangles->primitive->mode, index, corner);
        out[corner] = triangles->indices ? triangles->indices[at] : at;
        if (out[corner] >= triangles->primitive->positions->count) {
            return false;
        }
    }
    return true;
}
