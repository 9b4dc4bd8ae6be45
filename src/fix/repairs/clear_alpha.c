#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

static const char *run(Job *job, cJSON *material, size_t index) {
    (void)job, (void)index;
    double color[4];
    material_base_color(color, material);
    color[3] = 1;
    material_set_base_color(material, color);
    return NULL;
}

const Operation clear_alpha = {"clear-alpha", .item = run, .kind = ASSET_MATERIALS};
