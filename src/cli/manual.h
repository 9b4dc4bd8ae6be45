/* The commands' help as part of a document: the build makes the manual page from it, and a test
 * holds docs/commands.md to it. Commands that another program has are left to that program. */
#ifndef CANILOAD_CLI_MANUAL_H
#define CANILOAD_CLI_MANUAL_H

#include "cli/command.h"

/* `format` is man or markdown. */
bool manual_write(Term *out, const Command *const *commands, const char *format, Error *error);

#endif
