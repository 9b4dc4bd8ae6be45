/* How much of a model is the back of a double-sided material, to someone who looks at it from
 * outside. */
#ifndef CANILOAD_GLTF_BACK_FACES_H
#define CANILOAD_GLTF_BACK_FACES_H

#include "gltf/parts.h"

/* The share of the model's picture that is the back of this material, as a mean over eight views.
 * It is 1 where the geometry is compressed, or too large to look at. */
double gltf_back_share(const GltfMaterial *material);

#endif
