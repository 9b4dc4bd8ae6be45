#include <string.h>

#include "fix/repairs/operations.h"

static int by_name(const void *a, const void *b) {
    return strverscmp((*(cJSON *const *)a)->string, (*(cJSON *const *)b)->string);
}

static const char *run(Job *job, const Primitive *primitive) {
    cJSON *attributes = json_get(primitive->json, "attributes");
    AssetItems all = {0};
    while (attributes->child) {
        VEC_PUSH(job->asset->arena, &all,
                 cJSON_DetachItemViaPointer(attributes, attributes->child));
    }
    VEC_SORT(&all, by_name);
    for (size_t i = 0; i < all.count; i++) {
        cJSON_AddItemToArray(attributes, all.at[i]);
    }
    return NULL;
}

const Operation sort_attributes = {"sort-attributes", .primitive = run};
