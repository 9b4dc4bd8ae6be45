#include "fix/repairs/operations.h"

/* Writing an asset does all of it: no byte order mark, the container that the name says, and one
 * buffer under a plain name. */
static const char *run(Job *job) {
    (void)job;
    return NULL;
}

const Operation repack = {"repack", .file = run};
