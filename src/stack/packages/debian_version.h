/* Debian's package versions: [EPOCH:]UPSTREAM[-REVISION]. */
#ifndef CANILOAD_STACK_PACKAGES_DEBIAN_VERSION_H
#define CANILOAD_STACK_PACKAGES_DEBIAN_VERSION_H

#include <stdbool.h>

#include "base/arena.h"

/* dpkg's order, as deb-version(7) defines it. */
int debian_version_compare(const char *a, const char *b);
/* Without the epoch and the revision. */
NEVER_NULL char *debian_version_upstream(Arena *arena, const char *version);
/* The release that was packaged, in the database's spelling: 5.2.2 for 1:5.2.2~ds0-1, and
 * 7.0.0-pre1 for 7.0.0~pre1-1~noble. NULL if it starts with no number. */
char *debian_version_library(Arena *arena, const char *version);
/* Whether it was built from a commit and not from that release. */
bool debian_version_is_snapshot(const char *version);

#endif
