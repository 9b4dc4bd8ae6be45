#include "fix/repairs/vertex_colors.h"

#include "base/str.h"

const char *vertex_colors_read(Table *colors, Table *corners, Asset *asset,
                               const cJSON *primitive) {
    const cJSON *index = json_get(primitive, "material");
    const cJSON *material = asset_item(asset, ASSET_MATERIALS, index);
    if (!primitive_has_triangles(primitive) || !primitive_attribute(primitive, "COLOR_0") ||
        primitive_attribute(primitive, "COLOR_1")) {
        return "it has no triangles, or several sets of colours";
    }
    if (gltf_json_extension(primitive, "KHR_materials_variants") ||
        gltf_json_extension(material, "KHR_materials_pbrSpecularGlossiness") ||
        (index && asset_is_animated(asset, ASSET_MATERIALS, (size_t)index->valuedouble))) {
        return "its material is animated, has variants or is specular-glossiness";
    }
    AssetItems attributes = primitive_attributes(asset->arena, primitive);
    for (size_t i = 0; i < attributes.count; i++) {
        if (str_eq(attributes.at[i]->string, "COLOR_0") &&
            attributes.at[i] != primitive_attribute(primitive, "COLOR_0")) {
            return "morph targets change its colours";
        }
    }
    *colors = primitive_read(asset, primitive, primitive_attribute(primitive, "COLOR_0"), 3);
    *corners = primitive_corners(asset, primitive);
    const char *mode = json_string(material, "alphaMode");
    for (size_t i = 0; colors->width > 3 && (!mode || str_eq(mode, "OPAQUE")) && i < colors->count;
         i++) {
        table_floats(colors, i)[3] = 1;
    }
    return asset->failed || corners->count == 0 ? "it has no triangles" : NULL;
}

cJSON *vertex_colors_material(Asset *asset, cJSON *primitive, const char *ending) {
    const cJSON *old = asset_item(asset, ASSET_MATERIALS, json_get(primitive, "material"));
    const char *name = json_string(old, "name");
    size_t index = asset_add(asset, ASSET_MATERIALS, old);
    cJSON *material = asset->items[ASSET_MATERIALS].at[index];
    tree_set_string(material, "name",
                    arena_printf(asset->arena, "%s_%s", name ? name : "color", ending));
    tree_set_number(primitive, "material", (double)index);
    tree_remove(json_get(primitive, "attributes"), "COLOR_0");
    return material;
}
