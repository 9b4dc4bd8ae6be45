#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

static bool is_there(Asset *asset, const cJSON *texture) {
    GltfSource source =
        image_source(asset, asset_item(asset, ASSET_IMAGES, json_get(texture, "source")));
    return gltf_source_is_readable(&source);
}

static const char *run(Job *job) {
    Asset *asset = job->asset;
    for (size_t i = 0; i < asset->items[ASSET_TEXTURES].count; i++) {
        cJSON *texture = asset->items[ASSET_TEXTURES].at[i];
        if (json_get(texture, "extensions") && is_there(asset, texture)) {
            asset_drop_extension(texture, "EXT_texture_webp");
            asset_drop_extension(texture, "KHR_texture_basisu");
            job->done++;
        }
    }
    return job->done > 0 ? NULL : "the fallback is missing";
}

const Operation keep_fallback = {"keep-fallback", .file = run};
