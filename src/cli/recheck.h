/* Checking the same things again, with the same targets and settings, once they lie elsewhere. */
#ifndef CANILOAD_CLI_RECHECK_H
#define CANILOAD_CLI_RECHECK_H

#include "cli/checking.h"
#include "fix/extent.h"

typedef struct {
    const Cli *cli;
    const Selection *selection;
    const Surveying *first;
    const Extent *extent;
    const char *from; /* the absolute folder whose contents are now in `to` */
    const char *to;
    bool lends_packages; /* names that are not in the copy lead where they first did */
} Recheck;

/* Where an absolute path is now. */
NEVER_NULL const char *recheck_path(Arena *arena, const Recheck *recheck, const char *path);
/* Detects and grades. `paths` are where the operands are now. */
bool recheck_run(Check *out, Arena *arena, const Recheck *recheck, const Strings *paths,
                 Error *error);
/* Applies the baselines to such a check. */
bool recheck_baselines(Check *check, const Recheck *recheck, Error *error);

#endif
