#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

enum { LEVELS = UINT8_MAX + 1 };

static void darken(const Pixels *out, const Pixels *base, const Pixels *shade, double strength,
                   Arena *scratch) {
    uint8_t(*product)[LEVELS] = arena_alloc(scratch, LEVELS, LEVELS);
    for (int i = 0; i < LEVELS * LEVELS; i++) {
        int light = i / LEVELS;
        product[light][i % LEVELS] =
            pixels_srgb(pixels_linear((uint8_t)i) * (1 + strength * (light / 255.0 - 1)));
    }
    for (size_t i = 0; i < out->width * out->height; i++) {
        const uint8_t *color = pixels_under(base, out, i);
        const uint8_t *levels = product[pixels_under(shade, out, i)[0]];
        for (int j = 0; j < 3; j++) {
            out->at[i][j] = levels[color[j]];
        }
        out->at[i][3] = color[3];
    }
}

static bool is_blank(const Pixels *shade) {
    size_t i = 0;
    while (i < shade->width * shade->height && shade->at[i][0] == UINT8_MAX) {
        i++;
    }
    return i == shade->width * shade->height;
}

static const char *bake(Job *job, Arena *scratch, cJSON *material) {
    cJSON *occlusion = json_get(material, "occlusionTexture");
    cJSON *slot = slot_base_color(material);
    Pixels base;
    Pixels shade;
    const char *reason = slot_pixels(&shade, scratch, job->asset, occlusion);
    if (reason || is_blank(&shade)) {
        return reason;
    }
    if (!slots_align(job->asset, slot, occlusion) ||
        gltf_json_extension(material, "KHR_materials_pbrSpecularGlossiness")) {
        return "its occlusion and its base colour are not laid out alike";
    }
    reason = slot_pixels(&base, scratch, job->asset, slot);
    if (reason) {
        return reason;
    }
    Pixels out = base.width >= shade.width && base.height >= shade.height
                     ? base
                     : pixels_covering(scratch, &base, &shade);
    if (!out.at) {
        return "the image would be too large";
    }
    darken(&out, &base, &shade, json_number(occlusion, "strength", 1), scratch);
    if (!slot) {
        json_add_copy(tree_object(material, PBR), "baseColorTexture", occlusion);
        slot = slot_base_color(material);
        tree_remove(slot, "strength");
    }
    slot_set_pixels(job, slot, &out, NULL);
    return NULL;
}

static const char *run(Job *job, cJSON *material, size_t index) {
    (void)index;
    Arena *scratch = arena_new();
    const char *reason = bake(job, scratch, material);
    arena_free(scratch);
    if (!reason) {
        tree_remove(material, "occlusionTexture");
    }
    return reason;
}

const Operation bake_occlusion = {"bake-occlusion", .item = run, .kind = ASSET_MATERIALS};
