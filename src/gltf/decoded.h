/* The memory that a model's images take once they are decoded, at four bytes a pixel. */
#ifndef CANILOAD_GLTF_DECODED_H
#define CANILOAD_GLTF_DECODED_H

#include "gltf/model.h"

typedef struct {
    double distinct; /* with each image once */
    double repeated; /* what more it takes to decode each embedded image for every material that
                        uses it */
} DecodedBytes;

/* Of the images in these slots, or with NULL in all. */
DecodedBytes gltf_decoded_bytes(const GltfModel *model, const Strings *slots);

#endif
