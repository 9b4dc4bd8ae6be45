/* The findings that a project has accepted, so that only new or worse ones count.
 * docs/checking.md describes the file. Its paths start from its own folder. */
#ifndef CANILOAD_VERDICT_CHECK_BASELINE_H
#define CANILOAD_VERDICT_CHECK_BASELINE_H

#include "verdict/check/check.h"

/* Records the open findings and gaps. It replaces no file other than a baseline. */
bool baseline_write(const Check *check, const char *path, Error *error);
/* Marks the findings and gaps that it covers. `mended` counts its entries for these files and
 * targets that were not found again. */
bool baseline_apply(size_t *mended, Check *check, const char *path, Error *error);

#endif
