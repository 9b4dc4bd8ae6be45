/* What `diff` and `upgrade` share once they have their two stacks. */
#ifndef CANILOAD_CLI_COMPARISON_H
#define CANILOAD_CLI_COMPARISON_H

#include "cli/selection.h"
#include "report/diff_report.h"

/* The entries of their lists of options that the functions below read. */
#define COMPARISON_OPTIONS                                                                         \
    {"fail-on", "WHAT", "Exit with 1 on any change (the default), or only on a regression",        \
     false},                                                                                       \
        {"root", "DIR", "Read what is installed from this file system", false}, {                  \
        "verbose", NULL, "Show every cause, remedy and file", false                                \
    }

/* Compares the stacks and sets the exit status. `out` comes with its title, notes and doubts. */
bool comparison_run(DiffReport *out, Cli *cli, const Selection *selection, const Stack *before,
                    const Stack *after, Error *error);

#endif
