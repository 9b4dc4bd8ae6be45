#include "fix/repairs/operations.h"

static const char *run(Job *job) {
    job->asset->embeds_buffer = true;
    return NULL;
}

const Operation embed_buffer = {"embed-buffer", .file = run};
