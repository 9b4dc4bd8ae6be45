#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

enum { CLEAR = 16, SOLID = 240, MOST_SOFT_PERCENT = 10 };

static const char *run(Job *job, cJSON *material, size_t index) {
    (void)index;
    double color[4];
    material_base_color(color, material);
    if (color[3] < 1 || !slot_base_color(material)) {
        return "the whole material is translucent";
    }
    Arena *scratch = arena_new();
    Pixels pixels;
    const char *reason = slot_pixels(&pixels, scratch, job->asset, slot_base_color(material));
    size_t soft = 0;
    size_t solid = 0;
    for (size_t i = 0; !reason && i < pixels.width * pixels.height; i++) {
        soft += pixels.at[i][3] >= CLEAR && pixels.at[i][3] < SOLID;
        solid += pixels.at[i][3] >= SOLID;
    }
    arena_free(scratch);
    if (reason || 100 * soft > MOST_SOFT_PERCENT * (soft + solid)) {
        return reason ? reason : "its alpha has no hard edges";
    }
    tree_set_string(material, "alphaMode", "MASK");
    tree_remove(material, "alphaCutoff");
    return NULL;
}

const Operation blend_to_mask = {"blend-to-mask", .item = run, .kind = ASSET_MATERIALS};
