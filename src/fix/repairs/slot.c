#include "fix/repairs/slot.h"

#include <string.h>

#include "base/digest.h"
#include "base/str.h"
#include "gltf/edit/prune.h"

enum { REPEAT = 10497 };

AssetItems slots_of(Arena *arena, cJSON *material) {
    AssetItems slots = {0};
    asset_add_slots(&slots, arena, material);
    return slots;
}

cJSON *slot_base_color(const cJSON *material) {
    return json_get(json_get(material, PBR), "baseColorTexture");
}

void material_base_color(double out[4], const cJSON *material) {
    memcpy(out, (double[]){1, 1, 1, 1}, 4 * sizeof *out);
    gltf_json_numbers(out, 4, json_get(json_get(material, PBR), "baseColorFactor"));
}

void material_set_base_color(cJSON *material, const double color[4]) {
    tree_set_numbers(tree_object(material, PBR), "baseColorFactor", color, 4);
}

cJSON *slot_texture(const Asset *asset, const cJSON *slot) {
    return asset_item(asset, ASSET_TEXTURES, json_get(slot, "index"));
}

size_t slot_uv_set(const cJSON *slot) {
    double set = json_number(gltf_json_extension(slot, "KHR_texture_transform"), "texCoord",
                             json_number(slot, "texCoord", 0));
    return set >= 0 && set < UINT16_MAX ? (size_t)set : UINT16_MAX;
}

static double wrap_of(const Asset *asset, const cJSON *slot, const char *key) {
    const cJSON *index = json_get(slot_texture(asset, slot), "sampler");
    return json_number(index ? asset->model->samplers.at[(size_t)index->valuedouble] : NULL, key,
                       REPEAT);
}

bool slots_align(const Asset *asset, const cJSON *one, const cJSON *other) {
    const cJSON *first = gltf_json_extension(one, "KHR_texture_transform");
    const cJSON *second = gltf_json_extension(other, "KHR_texture_transform");
    return !one || !other ||
           (slot_uv_set(one) == slot_uv_set(other) &&
            (first == second || cJSON_Compare(first, second, true)) &&
            wrap_of(asset, one, "wrapS") == wrap_of(asset, other, "wrapS") &&
            wrap_of(asset, one, "wrapT") == wrap_of(asset, other, "wrapT"));
}

GltfSource image_source(Asset *asset, const cJSON *image) {
    const cJSON *view = json_get(image, "bufferView");
    const char *uri = json_string(image, "uri");
    if (view) {
        return asset->views.at[(size_t)view->valuedouble];
    }
    return uri ? asset_locate(asset, uri) : (GltfSource){0};
}

void image_set(Asset *asset, cJSON *image, GltfSource bytes, const char *format) {
    tree_remove(image, "uri");
    tree_set_number(image, "bufferView", (double)asset_add_view(asset, bytes));
    tree_set_string(image, "mimeType", arena_printf(asset->arena, "image/%s", format));
}

void image_set_pixels(Asset *asset, cJSON *image, const Pixels *pixels) {
    Arena *scratch = arena_new();
    Buf png = pixels_to_png(scratch, pixels);
    void *bytes = asset_alloc(asset, png.size, 1);
    if (bytes) {
        image_set(asset, image, gltf_source_of_bytes(memcpy(bytes, png.data, png.size), png.size),
                  "png");
    }
    arena_free(scratch);
}

const char *image_pixels(Pixels *out, Arena *arena, Asset *asset, const cJSON *image) {
    GltfSource source = image_source(asset, image);
    if (!gltf_source_is_readable(&source)) {
        return "an image is missing, remote or in KTX2 alone";
    }
    const uint8_t *bytes = asset_load(asset, source);
    Error error;
    if (!bytes) {
        return asset->error.message;
    }
    return pixels_decode(out, arena, bytes, source.size, &error)
               ? NULL
               : arena_printf(asset->arena, "an image cannot be decoded: %s", error.message);
}

static const cJSON *image_in(const Asset *asset, const cJSON *slot) {
    const cJSON *texture = slot_texture(asset, slot);
    const cJSON *source = json_get(texture, "source");
    return asset_item(
        asset, ASSET_IMAGES,
        source ? source : json_get(gltf_json_extension(texture, "EXT_texture_webp"), "source"));
}

const char *slot_pixels(Pixels *out, Arena *arena, Asset *asset, const cJSON *slot) {
    *out = pixels_new(arena, 1, 1);
    return slot ? image_pixels(out, arena, asset, image_in(asset, slot)) : NULL;
}

static size_t image_for(Job *job, const cJSON *old, const Pixels *pixels, const char *name) {
    Asset *asset = job->asset;
    Digest digest = digest_of(pixels->at, pixels->width * pixels->height * 4);
    const char *key = arena_printf(asset->arena, "%s %zu", digest.hex, pixels->width);
    size_t *index = map_get(&job->images, key);
    if (!index) {
        index = ARENA_NEW(asset->arena, size_t);
        *index = asset_add(asset, ASSET_IMAGES, old);
        map_put(asset->arena, &job->images, key, index);
        cJSON *image = asset->items[ASSET_IMAGES].at[*index];
        image_set_pixels(asset, image, pixels);
        if (!old) {
            json_add_string(image, "name", name);
        }
    }
    return *index;
}

void slot_set_pixels(Job *job, cJSON *slot, const Pixels *pixels, const char *name) {
    Asset *asset = job->asset;
    size_t image = image_for(job, image_in(asset, slot), pixels, name);
    size_t index = asset_add(asset, ASSET_TEXTURES, slot_texture(asset, slot));
    cJSON *texture = asset->items[ASSET_TEXTURES].at[index];
    asset_drop_extension(texture, "EXT_texture_webp");
    asset_drop_extension(texture, "KHR_texture_basisu");
    if (asset_unknown_extension(texture)) {
        asset_fail(asset, "%s may name another image for a texture that would change",
                   asset_unknown_extension(texture));
    }
    tree_set_number(texture, "source", (double)image);
    tree_set_number(slot, "index", (double)index);
}

const uint8_t *pixels_under(const Pixels *from, const Pixels *in, size_t index) {
    if (from->width == in->width && from->height == in->height) {
        return from->at[index];
    }
    size_t x = index % in->width * from->width / in->width;
    size_t y = index / in->width * from->height / in->height;
    return from->at[y * from->width + x];
}

Pixels pixels_covering(Arena *arena, const Pixels *one, const Pixels *other) {
    size_t width = one->width > other->width ? one->width : other->width;
    size_t height = one->height > other->height ? one->height : other->height;
    return width * height <= PIXELS_MOST ? pixels_new(arena, width, height) : (Pixels){0};
}
