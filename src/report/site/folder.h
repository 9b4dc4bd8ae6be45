/* Writing the site into a folder that may hold other people's files.
 *
 * The folder keeps a list of what was written, with each file's hash. A file is replaced or removed
 * only if it still is what the list says. */
#ifndef CANILOAD_REPORT_SITE_FOLDER_H
#define CANILOAD_REPORT_SITE_FOLDER_H

#include "base/error.h"
#include "base/vec.h"

typedef struct {
    const char *path; /* relative, and at most one folder down */
    const void *bytes;
    size_t size;
} SiteFile;
typedef VEC(SiteFile) SiteFiles;

/* Writes nothing if any other file is in the way. */
bool folder_publish(Arena *arena, const char *directory, const SiteFiles *files, Error *error);

#endif
