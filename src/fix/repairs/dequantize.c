#include "base/str.h"
#include "fix/repairs/operations.h"

static bool is_real(const char *name) {
    return str_eq(name, "POSITION") || str_eq(name, "NORMAL") || str_eq(name, "TANGENT") ||
           str_starts(name, "TEXCOORD_");
}

static void widen(Asset *asset, const cJSON *index, bool is_direction) {
    cJSON *accessor = asset_item(asset, ASSET_ACCESSORS, index);
    if (gltf_json_size(accessor, "componentType") == GLTF_FLOAT) {
        return;
    }
    Table table = table_read_floats(asset, index);
    for (size_t i = 0; is_direction && table.width >= 3 && i < table.count; i++) {
        vector_normalize(table_floats(&table, i));
    }
    table_store_as(asset, accessor, &table, TABLE_VERTICES);
}

static const char *run(Job *job) {
    Primitives all = asset_primitives(job->asset);
    for (size_t i = 0; i < all.count; i++) {
        AssetItems attributes = primitive_attributes(job->asset->arena, all.at[i].json);
        for (size_t j = 0; j < attributes.count; j++) {
            const cJSON *index = attributes.at[j];
            if (is_real(index->string)) {
                widen(job->asset, index,
                      index == primitive_attribute(all.at[i].json, "NORMAL") ||
                          index == primitive_attribute(all.at[i].json, "TANGENT"));
            }
        }
    }
    asset_undeclare(job->asset, "KHR_mesh_quantization");
    return NULL;
}

const Operation dequantize = {"dequantize", .file = run, .reads_vertices = true};
