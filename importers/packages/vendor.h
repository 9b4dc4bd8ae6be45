/* A vendor package's release repository: which library each of its tags builds. */
#ifndef CANILOAD_PACKAGES_VENDOR_H
#define CANILOAD_PACKAGES_VENDOR_H

#include "source/clone.h"

/* The refs that are read. */
#define VENDOR_TAGS "refs/tags/release/"

typedef struct {
    const char *tag; /* release/DISTRO/PACKAGE/VERSION-NUMBER */
    const char *distro;
    const char *package_version;
    const char *version; /* the library's; NULL if the tag does not tell */
} VendorTag;
typedef VEC(VendorTag) VendorTags;

/* For each distribution and version of the package, the tag with the highest number. */
VendorTags vendor_tags_read(Arena *arena, git_repository *clone, const char *package);

#endif
