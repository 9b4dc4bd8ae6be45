#ifndef CANILOAD_CLI_HELP_H
#define CANILOAD_CLI_HELP_H

#include "cli/command.h"

/* Lists the commands, which end in NULL; with a `first_word`, only those that start with it. */
void help_list(Term *out, const Command *const *commands, const char *first_word);
void help_command(Term *out, const Command *command);

#endif
