/* The animation channels that act on the scene. */
#include <inttypes.h>

#include "base/str.h"
#include "gltf/parts.h"

static bool read_channel(GltfThing *animation, const GltfItems *samplers, const cJSON *json,
                         size_t index, Error *error) {
    GltfModel *model = animation->model;
    uint64_t sampler = gltf_json_size(json, "sampler");
    if (sampler >= samplers->count) {
        return FAIL(error,
                    "/animations/%zu/channels/%zu/sampler: bad index %" PRIu64
                    ": 'samplers' has %zu item%s",
                    animation->index, index, sampler, samplers->count, str_plural(samplers->count));
    }
    const cJSON *target = json_get(json, "target");
    GltfNode *node =
        json_get(target, "node") ? &model->nodes.at[gltf_json_size(target, "node")] : NULL;
    if (node && !node->reached && !node->joint) {
        return true;
    }
    GltfChannel *channel = ARENA_NEW(model->arena, GltfChannel);
    channel->thing = gltf_item(model, GLTF_CHANNEL, json, "/channels", index);
    channel->thing.owner = animation;
    channel->thing.user = node ? &node->thing : NULL;
    channel->sampler = samplers->at[sampler];
    gltf_add_reached(&channel->thing);
    GltfAccessor *times = gltf_accessor_at(model, json_get(channel->sampler, "input"));
    GltfAccessor *values = gltf_accessor_at(model, json_get(channel->sampler, "output"));
    return gltf_reach_accessor(model, times, false, error) &&
           gltf_reach_accessor(model, values, false, error);
}

bool gltf_read_animations(GltfModel *model, Error *error) {
    GltfItems items = gltf_items(model->arena, json_get(model->thing.json, "animations"));
    for (size_t i = 0; i < items.count; i++) {
        GltfThing *animation = ARENA_NEW(model->arena, GltfThing);
        *animation = gltf_item(model, GLTF_ANIMATION, items.at[i], "/animations", i);
        gltf_add_reached(animation);
        GltfItems samplers = gltf_items(model->arena, json_get(items.at[i], "samplers"));
        GltfItems channels = gltf_items(model->arena, json_get(items.at[i], "channels"));
        for (size_t k = 0; k < channels.count; k++) {
            if (!read_channel(animation, &samplers, channels.at[k], k, error)) {
                return false;
            }
        }
    }
    return true;
}
