#include "base/str.h"
#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

static const char *decode(Asset *asset, cJSON *texture, const cJSON *source) {
    cJSON *image = asset_item(asset, ASSET_IMAGES, source);
    const char *reason = NULL;
    if (!str_eq(json_string(image, "mimeType"), "image/png")) {
        Arena *scratch = arena_new();
        Pixels pixels;
        reason = image_pixels(&pixels, scratch, asset, image);
        if (!reason) {
            image_set_pixels(asset, image, &pixels);
        }
        arena_free(scratch);
    }
    if (!reason) {
        tree_set_number(texture, "source", source->valuedouble);
        asset_drop_extension(texture, "EXT_texture_webp");
        asset_drop_extension(texture, "KHR_texture_basisu");
    }
    return reason;
}

static const char *run(Job *job) {
    const char *reason =
        "KTX2 is not decoded here; `gltf-transform ktxdecompress in.glb out.glb` does that";
    for (size_t i = 0; i < job->asset->items[ASSET_TEXTURES].count; i++) {
        cJSON *texture = job->asset->items[ASSET_TEXTURES].at[i];
        const cJSON *source = json_get(gltf_json_extension(texture, "EXT_texture_webp"), "source");
        if (source) {
            reason = decode(job->asset, texture, source);
            job->done += !reason;
        }
    }
    return job->done > 0 ? NULL : reason;
}

const Operation decode_webp = {"decode-webp", .file = run};
