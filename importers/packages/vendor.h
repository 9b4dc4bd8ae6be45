/* A vendor package's release repository: which library each of its tags builds. */
#ifndef CANILOAD_PACKAGES_VENDOR_H
#define CANILOAD_PACKAGES_VENDOR_H

#include "source/listing.h"

typedef struct {
    const char *tag; /* release/DISTRO/PACKAGE/VERSION-NUMBER */
    const char *distro;
    const char *package_version;
    const char *version; /* the library's; NULL if the tag does not tell */
    bool absent;         /* it is listed and was not fetched, so it cannot tell */
} VendorTag;
typedef VEC(VendorTag) VendorTags;

/* For each distribution and version of the package, the tag with the highest number. */
VendorTags vendor_tags_read(Arena *arena, const Listing *listing, const char *package);

#endif
