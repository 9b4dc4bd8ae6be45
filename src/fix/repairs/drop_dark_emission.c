#include "fix/repairs/operations.h"

static const char *run(Job *job, cJSON *material, size_t index) {
    (void)job, (void)index;
    tree_remove(material, "emissiveTexture");
    return NULL;
}

const Operation drop_dark_emission = {"drop-dark-emission", .item = run, .kind = ASSET_MATERIALS};
