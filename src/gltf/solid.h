/* Whether triangles enclose a volume. */
#ifndef CANILOAD_GLTF_SOLID_H
#define CANILOAD_GLTF_SOLID_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    float corner[3][3];
} GltfTriangle;

/* With corners at equal positions welded: whether each edge is run as often one way as the other,
 * and each connected piece faces outward. */
bool gltf_is_solid(const GltfTriangle *triangles, size_t count);

#endif
