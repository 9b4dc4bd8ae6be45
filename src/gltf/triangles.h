/* A primitive's triangles, in memory. */
#ifndef CANILOAD_GLTF_TRIANGLES_H
#define CANILOAD_GLTF_TRIANGLES_H

#include "gltf/parts.h"

typedef struct {
    const GltfPrimitive *primitive;
    float (*positions)[3];
    float (*normals)[3]; /* NULL unless they were asked for, and it has them */
    uint32_t *indices;   /* may be NULL */
} GltfTriangles;

/* Takes what it reads from the budget. False if that is too small, or the data is compressed or
 * cannot be read. */
bool gltf_read_triangles(GltfTriangles *out, Arena *arena, const GltfPrimitive *primitive,
                         bool with_normals, uint64_t *budget);
/* False if one is out of range, as when the file has changed since its indices were checked. */
bool gltf_triangle_vertices(size_t out[3], const GltfTriangles *triangles, size_t index);

#endif
