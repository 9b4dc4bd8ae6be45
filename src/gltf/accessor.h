/* Reads the values of an accessor in order, through a few small windows. */
#ifndef CANILOAD_GLTF_ACCESSOR_H
#define CANILOAD_GLTF_ACCESSOR_H

#include "gltf/parts.h"

enum {
    GLTF_BYTE = 5120,
    GLTF_UNSIGNED_BYTE = 5121,
    GLTF_SHORT = 5122,
    GLTF_UNSIGNED_SHORT = 5123,
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT = 5126,
};

/* Gets `count` elements, each as four numbers of which the unused are 0. */
typedef void (*GltfVisit)(void *context, const double (*elements)[4], size_t count);

/* In bytes; 0 for a type that glTF does not define. */
size_t gltf_component_size(uint64_t component_type);
/* Of "VEC3" and the like; likewise 0. */
size_t gltf_components_of(const char *type);
/* From an integer of that type to a share of its range. */
double gltf_normalize(uint64_t component_type, double value);
size_t gltf_element_size(const GltfAccessor *accessor);
/* Without any, glTF takes it as all zeros. */
bool gltf_accessor_has_data(const GltfAccessor *accessor);
uint64_t gltf_stride(const GltfAccessor *accessor);
/* Cannot be read if the buffer is missing, remote or only there in compressed form. */
GltfSource gltf_view_source(const GltfView *view);

/* Applies sparse values and normalization. It takes what it reads from the budget. False if that is
 * too small, or the data is compressed or cannot be read; some elements may have been visited. */
bool gltf_accessor_scan(const GltfModel *model, const GltfAccessor *accessor, uint64_t *budget,
                        GltfVisit visit, void *context);
/* By its min and max where it has them, and otherwise by one scan. NULL if that fails. */
const GltfRange *gltf_accessor_range(GltfModel *model, GltfAccessor *accessor);

GltfRange gltf_range_empty(void);
void gltf_range_include(GltfRange *range, const double point[4]);

#endif
