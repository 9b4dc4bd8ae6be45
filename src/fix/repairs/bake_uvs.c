/* Each distinct way in which a material reads its UVs becomes a set of its own, the base colour's
 * first. Sets that it did not read follow. */
#include <math.h>

#include "base/str.h"
#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

#define TRANSFORM "KHR_texture_transform"

typedef struct {
    double set;
    double offset[2];
    double scale[2];
    double rotation;
} Mapping;
typedef VEC(Mapping) Mappings;

static size_t set_for(Mappings *mappings, Arena *arena, const cJSON *slot) {
    const cJSON *transform = gltf_json_extension(slot, TRANSFORM);
    Mapping own = {
        (double)slot_uv_set(slot), {0, 0}, {1, 1}, json_number(transform, "rotation", 0)};
    gltf_json_numbers(own.offset, 2, json_get(transform, "offset"));
    gltf_json_numbers(own.scale, 2, json_get(transform, "scale"));
    for (size_t i = 0; i < mappings->count; i++) {
        const Mapping *other = &mappings->at[i];
        if (other->set == own.set && other->rotation == own.rotation &&
            other->offset[0] == own.offset[0] && other->offset[1] == own.offset[1] &&
            other->scale[0] == own.scale[0] && other->scale[1] == own.scale[1]) {
            return i;
        }
    }
    VEC_PUSH(arena, mappings, own);
    return mappings->count - 1;
}

static const char *set_name(Arena *arena, double set) {
    return arena_printf(arena, "TEXCOORD_%.0f", set);
}

static size_t baked(Asset *asset, const cJSON *primitive, const Mapping *mapping) {
    Table uvs = primitive_read(
        asset, primitive, primitive_attribute(primitive, set_name(asset->arena, mapping->set)), 2);
    double cosine = cos(mapping->rotation);
    double sine = sin(mapping->rotation);
    for (size_t i = 0; i < uvs.count; i++) {
        float *uv = table_floats(&uvs, i);
        double u = uv[0] * mapping->scale[0];
        double v = uv[1] * mapping->scale[1];
        uv[0] = (float)(mapping->offset[0] + cosine * u + sine * v);
        uv[1] = (float)(mapping->offset[1] - sine * u + cosine * v);
    }
    return table_store(asset, &uvs, TABLE_VERTICES);
}

static void rewrite(Asset *asset, cJSON *primitive, const Mappings *mappings) {
    Arena *arena = asset->arena;
    cJSON *attributes = json_get(primitive, "attributes");
    VEC(double) sets = {0};
    for (size_t i = 0; i < mappings->count; i++) {
        VEC_PUSH(arena, &sets, (double)baked(asset, primitive, &mappings->at[i]));
    }
    for (int set = 0; json_get(attributes, set_name(arena, set)); set++) {
        bool read = false;
        for (size_t i = 0; i < mappings->count; i++) {
            read = read || mappings->at[i].set == set;
        }
        if (!read) {
            VEC_PUSH(arena, &sets, json_number(attributes, set_name(arena, set), 0));
        }
        tree_remove(attributes, set_name(arena, set));
    }
    for (size_t i = 0; i < sets.count; i++) {
        tree_set_number(attributes, set_name(arena, (double)i), sets.at[i]);
    }
}

static const char *obstacle(const Asset *asset, const Primitives *users, const Mappings *mappings) {
    if (gltf_json_extension(asset->json, "KHR_materials_variants")) {
        return "material variants share its UVs";
    }
    for (size_t i = 0; i < users->count; i++) {
        AssetItems attributes = primitive_attributes(asset->arena, users->at[i].json);
        for (size_t j = 0; j < attributes.count; j++) {
            const char *name = attributes.at[j]->string;
            if (str_starts(name, "TEXCOORD_") &&
                attributes.at[j] != primitive_attribute(users->at[i].json, name)) {
                return "morph targets move its UVs";
            }
        }
        for (size_t j = 0; j < mappings->count; j++) {
            if (!primitive_attribute(users->at[i].json,
                                     set_name(asset->arena, mappings->at[j].set))) {
                return "a primitive lacks the UV set that its material reads";
            }
        }
    }
    return NULL;
}

static const char *run(Job *job, cJSON *material, size_t index) {
    Asset *asset = job->asset;
    AssetItems slots = slots_of(asset->arena, material);
    Mappings mappings = {0};
    if (slot_base_color(material)) {
        set_for(&mappings, asset->arena, slot_base_color(material));
    }
    size_t *sets = ARENA_ARRAY(asset->arena, size_t, slots.count);
    for (size_t i = 0; i < slots.count; i++) {
        sets[i] = set_for(&mappings, asset->arena, slots.at[i]);
    }
    Primitives users = asset_primitives_with(asset, index);
    const char *reason = obstacle(asset, &users, &mappings);
    for (size_t i = 0; !reason && i < users.count; i++) {
        rewrite(asset, users.at[i].json, &mappings);
    }
    for (size_t i = 0; !reason && i < slots.count; i++) {
        asset_drop_extension(slots.at[i], TRANSFORM);
        tree_remove(slots.at[i], "texCoord");
        if (sets[i] > 0) {
            json_add_number(slots.at[i], "texCoord", (double)sets[i]);
        }
    }
    return reason;
}

const Operation bake_uvs = {"bake-uvs", .item = run, .kind = ASSET_MATERIALS,
                            .reads_vertices = true};
