#include "fix/repairs/operations.h"

static const char *run(Job *job, cJSON *material, size_t index) {
    (void)job, (void)index;
    tree_remove(material, "occlusionTexture");
    return NULL;
}

const Operation drop_occlusion = {"drop-occlusion", .item = run, .kind = ASSET_MATERIALS};
