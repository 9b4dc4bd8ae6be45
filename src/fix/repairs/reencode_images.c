#include "fix/repairs/operations.h"
#include "fix/repairs/slot.h"

static const char *run(Job *job, cJSON *image, size_t index) {
    (void)index;
    Arena *scratch = arena_new();
    Pixels pixels;
    const char *reason = image_pixels(&pixels, scratch, job->asset, image);
    if (!reason) {
        image_set_pixels(job->asset, image, &pixels);
    }
    arena_free(scratch);
    return reason;
}

const Operation reencode_images = {"reencode-images", .item = run, .kind = ASSET_IMAGES};
