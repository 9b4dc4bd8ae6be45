/* The meshes that reachable nodes hold, with their primitives and attributes. */
#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "gltf/parts.h"

uint64_t gltf_triangle_count(const GltfPrimitive *primitive) {
    const GltfAccessor *corners = primitive->indices ? primitive->indices : primitive->positions;
    uint64_t count = corners ? corners->count : 0;
    if (primitive->mode == GLTF_TRIANGLE_STRIP || primitive->mode == GLTF_TRIANGLE_FAN) {
        return count > 2 ? count - 2 : 0;
    }
    return primitive->mode == GLTF_TRIANGLES ? count / 3 : 0;
}

/* Reaches each accessor that a member of the object names. */
static bool reach_accessors(GltfModel *model, const cJSON *object, Error *error) {
    const cJSON *index = NULL;
    cJSON_ArrayForEach(index, object) {
        if (!gltf_reach_accessor(model, gltf_accessor_at(model, index), true, error)) {
            return false;
        }
    }
    return true;
}

static void mark_sets_out_of_order(const GltfPrimitive *primitive, const char *prefix) {
    long lowest_later = -1;
    for (size_t i = primitive->attributes.count; i-- > 0;) {
        GltfAttribute *attribute = (GltfAttribute *)primitive->attributes.at[i];
        if (str_starts(attribute->name, prefix)) {
            long set = strtol(attribute->name + strlen(prefix), NULL, 10);
            attribute->out_of_order = lowest_later >= 0 && lowest_later < set;
            lowest_later = attribute->out_of_order ? lowest_later : set;
        }
    }
}

static void add_attribute(GltfPrimitive *primitive, const cJSON *member, bool draco) {
    GltfModel *model = primitive->thing.model;
    GltfAccessor *accessor = gltf_accessor_at(model, member);
    GltfAttribute *attribute = ARENA_NEW(model->arena, GltfAttribute);
    attribute->thing = gltf_item(model, GLTF_ATTRIBUTE, accessor->json, "/attributes", 0);
    attribute->thing.owner = attribute->thing.user = &primitive->thing;
    attribute->name = member->string;
    attribute->accessor = accessor;
    if (accessor->view && !accessor->is_attribute) {
        accessor->view->attributes++;
    }
    accessor->is_attribute = true;
    accessor->compressed = accessor->compressed || (draco && !accessor->view);
    VEC_PUSH(model->arena, &primitive->attributes, &attribute->thing);
    gltf_add_reached(&attribute->thing);
}

static bool read_primitive(GltfPrimitive *primitive, Error *error) {
    static const char *const sets[] = {"TEXCOORD_", "COLOR_", "JOINTS_", "WEIGHTS_"};
    GltfModel *model = primitive->thing.model;
    const cJSON *json = primitive->thing.json;
    const cJSON *attributes = json_get(json, "attributes");
    const cJSON *targets = json_get(json, "targets");
    const cJSON *draco = gltf_json_extension(json, "KHR_draco_mesh_compression");
    primitive->mode = (uint64_t)json_number(json, "mode", GLTF_TRIANGLES);
    primitive->indices = gltf_accessor_at(model, json_get(json, "indices"));
    primitive->positions = gltf_accessor_at(model, json_get(attributes, "POSITION"));
    primitive->normals = gltf_accessor_at(model, json_get(attributes, "NORMAL"));
    if (primitive->indices && draco && !primitive->indices->view) {
        primitive->indices->compressed = true;
    }
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, attributes) {
        add_attribute(primitive, item, draco != NULL);
    }
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        mark_sets_out_of_order(primitive, sets[i]);
    }
    if (json_get(json, "material")) {
        primitive->material = &model->materials[gltf_json_size(json, "material")];
    }
    bool ok = reach_accessors(model, attributes, error) &&
              gltf_reach_accessor(model, primitive->indices, true, error) &&
              gltf_reach_view(gltf_view_at(model, json_get(draco, "bufferView")), true, error);
    cJSON_ArrayForEach(item, targets) {
        ok = ok && reach_accessors(model, item, error);
    }
    return ok && gltf_reach_material(primitive->material, primitive, error);
}

static bool any_nonzero(const cJSON *weights) {
    const cJSON *weight = NULL;
    cJSON_ArrayForEach(weight, weights) {
        if (weight->valuedouble != 0) {
            return true;
        }
    }
    return false;
}

static bool read_mesh(GltfMesh *mesh, GltfNode *first_holder, Error *error) {
    GltfModel *model = mesh->thing.model;
    mesh->thing.user = &first_holder->thing;
    mesh->weighted = any_nonzero(json_get(mesh->thing.json, "weights"));
    gltf_add_reached(&mesh->thing);
    const cJSON *primitives = json_get(mesh->thing.json, "primitives");
    const cJSON *json = NULL;
    cJSON_ArrayForEach(json, primitives) {
        GltfPrimitive *primitive = ARENA_NEW(model->arena, GltfPrimitive);
        primitive->thing =
            gltf_item(model, GLTF_PRIMITIVE, json, "/primitives", mesh->primitives.count);
        primitive->thing.owner = primitive->thing.user = &mesh->thing;
        VEC_PUSH(model->arena, &mesh->primitives, &primitive->thing);
        gltf_add_reached(&primitive->thing);
        if (!read_primitive(primitive, error)) {
            return false;
        }
    }
    return true;
}

static bool hold_mesh(GltfNode *node, Error *error) {
    GltfMesh *mesh = node->mesh;
    if (mesh->holders++ == 0 && !read_mesh(mesh, node, error)) {
        return false;
    }
    const cJSON *weights = json_get(node->thing.json, "weights");
    bool morphed = weights ? any_nonzero(weights) : mesh->weighted;
    mesh->shown_morphed = mesh->shown_morphed || morphed;
    mesh->shown_plain = mesh->shown_plain || !morphed;
    mesh->skinned = mesh->skinned || node->skin;
    const cJSON *instancing = gltf_json_extension(node->thing.json, "EXT_mesh_gpu_instancing");
    return reach_accessors(node->thing.model, json_get(instancing, "attributes"), error);
}

bool gltf_read_meshes(GltfModel *model, Error *error) {
    for (size_t i = 0; i < model->reached[GLTF_NODE].count; i++) {
        GltfNode *node = (GltfNode *)model->reached[GLTF_NODE].at[i];
        if (node->mesh && !hold_mesh(node, error)) {
            return false;
        }
    }
    return true;
}
