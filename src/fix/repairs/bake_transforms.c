/* Each transform that is at fault is pushed down the tree: into the vertices of its node's mesh,
 * and on to the children, which keep what they can hold soundly. */
#include "fix/repairs/operations.h"
#include "gltf/edit/transform.h"

typedef struct {
    size_t node;
    bool carries; /* what an ancestor gave up */
    GltfMatrix carried;
} Visit;

typedef struct {
    Job *job;
    bool *joints;
    VEC(Visit) visits;
} Baking;

static bool is_pinned(const Baking *baking, size_t index) {
    const cJSON *node = baking->job->asset->items[ASSET_NODES].at[index];
    return baking->joints[index] || asset_is_animated(baking->job->asset, ASSET_NODES, index) ||
           json_get(node, "skin") || json_get(node, "camera") ||
           gltf_json_extension(node, "KHR_lights_punctual") ||
           gltf_json_extension(node, "EXT_mesh_gpu_instancing") || asset_unknown_extension(node);
}

static void bake_mesh(Asset *asset, cJSON *node, const GltfMatrix *matrix) {
    cJSON *index = json_get(node, "mesh");
    if (!index) {
        return;
    }
    size_t old = (size_t)index->valuedouble;
    if (asset_is_animated(asset, ASSET_MESHES, old)) {
        asset_fail(asset, "an animation points at the mesh");
    }
    size_t own = asset->model->meshes[old].holders == 1 && asset->items[ASSET_SCENES].count == 1
                     ? old
                     : asset_add(asset, ASSET_MESHES, asset->items[ASSET_MESHES].at[old]);
    tree_change_number(index, (double)own);
    mesh_transform(asset, asset->items[ASSET_MESHES].at[own], matrix);
}

static void visit(Baking *baking, Visit at) {
    Asset *asset = baking->job->asset;
    cJSON *node = asset->items[ASSET_NODES].at[at.node];
    GltfMatrix matrix = node_matrix(node);
    matrix = at.carries ? gltf_matrix_multiply(&at.carried, &matrix) : matrix;
    double determinant = gltf_matrix_determinant(&matrix);
    bool sound = determinant > 0 && gltf_matrix_is_uniform(&matrix);
    bool wanted = !sound || (!asset->model->nodes.at[at.node].parent &&
                             job_names(baking->job, ASSET_NODES, at.node));
    bool pushes = wanted && determinant != 0 && !is_pinned(baking, at.node);
    if (pushes) {
        baking->job->done++;
        bake_mesh(asset, node, &matrix);
        node_set_matrix(node, NULL);
    } else if (at.carries && (!sound || asset_is_animated(asset, ASSET_NODES, at.node))) {
        asset_fail(asset, "an animation, a skin, a camera or a light lies below the transform");
    } else if (at.carries) {
        node_set_matrix(node, &matrix);
    }
    const cJSON *children = json_get(node, "children");
    for (const cJSON *child = children ? children->child : NULL; child; child = child->next) {
        VEC_PUSH(asset->arena, &baking->visits,
                 (Visit){(size_t)child->valuedouble, pushes, matrix});
    }
}

static const char *run(Job *job) {
    Asset *asset = job->asset;
    Baking baking = {job,
                     .joints = ARENA_ARRAY(asset->arena, bool, asset->items[ASSET_NODES].count)};
    for (size_t i = 0; i < asset->items[ASSET_SKINS].count; i++) {
        for (const cJSON *joint = json_get(asset->items[ASSET_SKINS].at[i], "joints")->child; joint;
             joint = joint->next) {
            baking.joints[(size_t)joint->valuedouble] = true;
        }
    }
    for (size_t i = 0; i < asset->model->nodes.count; i++) {
        if (asset->model->nodes.at[i].reached && !asset->model->nodes.at[i].parent) {
            VEC_PUSH(asset->arena, &baking.visits, (Visit){.node = i});
        }
    }
    for (size_t i = 0; i < baking.visits.count && !asset->failed; i++) {
        visit(&baking, baking.visits.at[i]);
    }
    return job->done > 0 ? NULL : "the node is animated, or is part of a skin, a camera or a light";
}

const Operation bake_transforms = {"bake-transforms", .file = run, .reads_vertices = true};
