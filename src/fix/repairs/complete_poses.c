#include "fix/repairs/operations.h"

static const char *run(Job *job, cJSON *animation, size_t index) {
    (void)index;
    for (const cJSON *channel = json_get(animation, "channels")->child; channel;
         channel = channel->next) {
        cJSON *node = asset_item(job->asset, ASSET_NODES, gltf_json_at(channel, "/target/node"));
        if (!node || json_get(node, "matrix")) {
            continue;
        }
        if (!json_get(node, "translation")) {
            tree_set_numbers(node, "translation", (double[]){0, 0, 0}, 3);
        }
        if (!json_get(node, "rotation")) {
            tree_set_numbers(node, "rotation", (double[]){0, 0, 0, 1}, 4);
        }
    }
    return NULL;
}

const Operation complete_poses = {"complete-poses", .item = run, .kind = ASSET_ANIMATIONS};
