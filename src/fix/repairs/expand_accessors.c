#include "fix/repairs/operations.h"

static const char *run(Job *job, const Primitive *primitive) {
    Asset *asset = job->asset;
    AssetItems attributes = primitive_attributes(asset->arena, primitive->json);
    for (size_t i = 0; i < attributes.count; i++) {
        Table table = table_read(asset, attributes.at[i]);
        table_store_as(asset, asset_item(asset, ASSET_ACCESSORS, attributes.at[i]), &table,
                       TABLE_VERTICES);
    }
    return NULL;
}

const Operation expand_accessors = {"expand-accessors", .primitive = run, .reads_vertices = true};
