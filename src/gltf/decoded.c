#include "gltf/decoded.h"

#include "gltf/parts.h"

DecodedBytes gltf_decoded_bytes(const GltfModel *model, const Strings *slots) {
    DecodedBytes bytes = {0};
    Arena *scratch = arena_new();
    const GltfThing **last_material =
        ARENA_ARRAY(scratch, const GltfThing *, model->images_json.count);
    for (size_t i = 0; i < model->reached[GLTF_IMAGE].count; i++) {
        const GltfImage *image = (const GltfImage *)model->reached[GLTF_IMAGE].at[i];
        const GltfTexture *texture = (const GltfTexture *)image->thing.user;
        const GltfPicture *picture = image->picture;
        const GltfThing **last = &last_material[picture - model->pictures];
        if (texture->images.at[0] != &image->thing ||
            (slots && !strings_contain(slots, texture->slot))) {
            continue;
        }
        double size = 4.0 * picture->header.width * picture->header.height;
        bytes.distinct += *last ? 0 : size;
        bytes.repeated += *last && *last != texture->thing.owner && !picture->data.uri ? size : 0;
        *last = texture->thing.owner;
    }
    arena_free(scratch);
    return bytes;
}
