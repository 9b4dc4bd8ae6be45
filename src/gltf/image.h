/* What the header of a PNG, JPEG, WebP or KTX2 image says. No pixel is decoded. */
#ifndef CANILOAD_GLTF_IMAGE_H
#define CANILOAD_GLTF_IMAGE_H

#include "gltf/source.h"

typedef struct {
    const char *format; /* png, jpeg, webp or ktx2; for any other NULL, and the rest is 0 */
    uint32_t width;
    uint32_t height;
    uint32_t depth; /* bits in a channel; 0 for KTX2, which is compressed in blocks */
    bool alpha;     /* a channel, or a PNG's tRNS chunk */
    bool palette;
    bool greyscale;
} GltfImageHeader;

/* Fails if the image is empty, or starts as one of the four and is then cut short or malformed. */
bool gltf_image_read_header(GltfImageHeader *out, const GltfSource *source, Error *error);

#endif
