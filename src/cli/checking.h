/* What `check` and `fix` share: their options, and from a graded check to an exit status. */
#ifndef CANILOAD_CLI_CHECKING_H
#define CANILOAD_CLI_CHECKING_H

#include "check/grade.h"
#include "cli/surveying.h"

/* The entries of a command's list of options that check_options_read reads. */
/* clang-format off */
#define CHECKING_OPTIONS \
    {"up", "y|z", "For sizes and axes: the axis that is up in the files; glTF specifies y", false}, \
    {"expect-size", "X,Y,Z", "The size in metres that each model should have once loaded", false}, \
    {"deep", NULL, "Check the winding too: find reversed triangles and closed meshes", false}, \
    SURVEYING_OPTIONS, \
    {"fail-on", "LEVEL", "Exit with 1 from note, warning or error (the default), or never", false}, \
    {"ignore", "SELECTOR", "Set aside the findings of FEATURE@CONSUMER:PATH; any part will do", true}, \
    {"grade", "SELECTOR=LEVEL", "Count those findings as error, warning or note", true}, \
    {"baseline", "FILE", "Count only findings that are new or worse than in this file", false}, \
    {"no-baseline", NULL, "Leave out the project file's baseline", false}
/* clang-format on */

/* Reads the options and the project files, chooses the targets, and detects the operands' features.
 */
bool checking_start(Check *out, Selection *selection, Surveying *surveying, const Cli *cli,
                    Error *error);
void checking_warn_of_unreadable(const Check *check);
ExitStatus checking_status(const Tally *tally);

#endif
