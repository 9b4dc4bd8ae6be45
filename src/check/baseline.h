/* The findings that a project has accepted, so that only new or worse ones count.
 * docs/checking.md describes the file. Its paths start from its own folder. */
#ifndef CANILOAD_CHECK_BASELINE_H
#define CANILOAD_CHECK_BASELINE_H

#include "check/check.h"

/* Records and marks the open findings, and never a gap. It replaces no file other than a baseline.
 * Unless the run read the `whole` of its input, what the file accepted stays accepted. */
bool baseline_write(Check *check, const char *path, bool whole, Error *error);
/* Marks the findings that it covers. To `mended` are added its entries for these files and targets
 * that were not found again. */
bool baseline_apply(size_t *mended, Check *check, const char *path, Error *error);

#endif
