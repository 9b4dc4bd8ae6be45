/* Debian's control format, as in dpkg's status file and the output of apt-cache show. */
#ifndef CANILOAD_STACK_PACKAGES_CONTROL_H
#define CANILOAD_STACK_PACKAGES_CONTROL_H

#include "stack/packages/library.h"

#define DPKG_STATUS "var/lib/dpkg/status"

typedef struct {
    Packages packages;        /* the known ones alone */
    const char *architecture; /* dpkg's own; NULL if dpkg is not listed */
} Inventory;

/* Leaves out what its Status shows not to be on the disk, and what is of another architecture than
 * dpkg. Text that is no stanza is passed over. */
Inventory control_parse(const PackageNames *names, const char *text, size_t size);
/* A file that does not exist lists nothing. */
bool control_read_file(Inventory *out, const PackageNames *names, const char *path, Error *error);

#endif
