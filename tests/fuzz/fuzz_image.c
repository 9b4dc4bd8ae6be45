/* The header of a PNG, JPEG, WebP or KTX2 image. */
#include "gltf/image.h"

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size);

int LLVMFuzzerTestOneInput(const unsigned char *bytes, size_t size) {
    GltfSource source = gltf_source_of_bytes(bytes, size);
    GltfImageHeader header;
    Error error;
    gltf_image_read_header(&header, &source, &error);
    return 0;
}
