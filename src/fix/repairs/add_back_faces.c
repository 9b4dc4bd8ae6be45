#include "base/str.h"
#include "fix/repairs/operations.h"

/* From behind, glTF reverses the normal, the tangent and the bitangent: all four of a tangent's
 * numbers. */
static void reverse_second_half(Asset *asset, cJSON *primitive) {
    AssetItems attributes = primitive_attributes(asset->arena, primitive);
    for (size_t i = 0; i < attributes.count; i++) {
        if (!str_eq(attributes.at[i]->string, "NORMAL") &&
            !str_eq(attributes.at[i]->string, "TANGENT")) {
            continue;
        }
        Table table = primitive_read(asset, primitive, attributes.at[i], 3);
        bool is_base = attributes.at[i] == primitive_attribute(primitive, attributes.at[i]->string);
        for (size_t row = 0; is_base && row < table.count; row++) {
            vector_normalize(table_floats(&table, row));
        }
        for (size_t j = table.count / 2 * table.width; j < table.count * table.width; j++) {
            table_floats(&table, 0)[j] *= -1;
        }
        tree_change_number(attributes.at[i], (double)table_store(asset, &table, TABLE_VERTICES));
    }
}

static void add_backs(Asset *asset, cJSON *primitive) {
    size_t vertices = primitive_vertex_count(asset, primitive);
    Table front = primitive_corners(asset, primitive);
    Table rows = table_new(asset, 2 * vertices, 1, GLTF_UNSIGNED_INT);
    Table both = table_new(asset, 2 * front.count, 1, GLTF_UNSIGNED_INT);
    both.like = front.like;
    for (size_t i = 0; i < rows.count; i++) {
        table_integers(&rows)[i] = (uint32_t)(i % vertices);
    }
    for (size_t i = 0; i < both.count / 2; i++) {
        table_integers(&both)[i] = table_integers(&front)[i];
        table_integers(&both)[both.count - 1 - i] = table_integers(&front)[i] + (uint32_t)vertices;
    }
    primitive_gather(asset, primitive, &rows);
    reverse_second_half(asset, primitive);
    primitive_set_corners(asset, primitive, &both);
}

static const char *run(Job *job, cJSON *material, size_t index) {
    if (job->collides) {
        return "the file is a collision shape too, which doubled faces would leave with no volume";
    }
    if (gltf_json_extension(job->asset->json, "KHR_materials_variants")) {
        return "material variants share its triangles";
    }
    Primitives users = asset_primitives_with(job->asset, index);
    for (size_t i = 0; i < users.count; i++) {
        if (primitive_has_triangles(users.at[i].json)) {
            add_backs(job->asset, users.at[i].json);
        }
    }
    tree_remove(material, "doubleSided");
    return NULL;
}

const Operation add_back_faces = {"add-back-faces", .item = run, .kind = ASSET_MATERIALS,
                                  .reads_vertices = true};
