/* What `diff`, `upgrade` and the apt hook share once they have their two stacks. */
#ifndef CANILOAD_CLI_COMPARISON_H
#define CANILOAD_CLI_COMPARISON_H

#include "cli/for_paths.h"
#include "report/diff_report.h"
#include "stack/apt/upgrade.h"

/* The entries of a command's list of options that the functions below read. */
/* clang-format off */
#define COMPARISON_OPTIONS \
    FOR_PATHS_OPTIONS, \
    {"fail-on", "WHAT", "Exit with 1 on any 'change' (the default), or on a 'regression'", false}, \
    ROOT_OPTION, \
    {"verbose", NULL, "Show every cause, remedy and file", false}
/* clang-format on */

/* Fills in a report that has its title, and perhaps notes and doubts. */
bool comparison_of_stacks(DiffReport *out, Cli *cli, const Selection *selection,
                          const Stack *before, const Stack *after, Error *error);
/* The same for the stacks of an upgrade, in which a stand-in then gives way to "unknown". */
bool comparison_of_upgrade(DiffReport *out, Cli *cli, const Selection *selection,
                           const Upgrade *upgrade, Error *error);
/* Prints the report and sets the exit status. `json` is NULL for text and Markdown. */
bool comparison_show(Cli *cli, const DiffReport *report, cJSON *json, Error *error);

#endif
