/* Shell completion, for the scripts of src/install. */
#ifndef CANILOAD_CLI_COMPLETE_H
#define CANILOAD_CLI_COMPLETE_H

#include "cli/command.h"

/* Prints, one a line, what the last of `words` could be. They are what follows the name of
 * cli->command, or the whole line if that is NULL. Printing nothing leaves the shell to offer
 * files. */
void complete_words(Cli *cli, const Command *const *commands, const Strings *words);

#endif
