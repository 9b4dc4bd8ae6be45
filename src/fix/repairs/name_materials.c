/* A name ends in a digest of the material's images, so that it differs wherever they do, in any
 * file. */
#include "base/digest.h"
#include "base/str.h"
#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

static const char *digest_of_images(Job *job, cJSON *material, bool *named) {
    Asset *asset = job->asset;
    AssetItems slots = slots_of(asset->arena, material);
    Buf all = buf_new(asset->arena);
    for (size_t i = 0; i < slots.count; i++) {
        const cJSON *index = json_get(slot_texture(asset, slots.at[i]), "source");
        GltfSource source = image_source(asset, asset_item(asset, ASSET_IMAGES, index));
        const uint8_t *bytes = gltf_source_is_readable(&source) ? asset_load(asset, source) : NULL;
        if (bytes) {
            Digest digest = digest_of(bytes, source.size);
            buf_printf(&all, "%s %s ", slots.at[i]->string, digest.hex);
            *named = *named || job_names(job, ASSET_IMAGES, (size_t)index->valuedouble);
        }
    }
    Digest digest = digest_of(all.data, all.size);
    return arena_printf(asset->arena, "_%.6s", digest.hex);
}

static const char *run(Job *job) {
    Asset *asset = job->asset;
    for (size_t i = 0; i < asset->items[ASSET_MATERIALS].count; i++) {
        cJSON *material = asset->items[ASSET_MATERIALS].at[i];
        bool named = false;
        const char *ending = digest_of_images(job, material, &named);
        const char *name = json_string(material, "name");
        name = name && name[0] ? name : "material";
        if (named && !str_ends(name, ending)) {
            tree_set_string(material, "name", arena_printf(asset->arena, "%s%s", name, ending));
            job->done++;
        }
    }
    return job->done > 0 ? NULL : "the materials have names of their own";
}

const Operation name_materials = {"name-materials", .file = run};
