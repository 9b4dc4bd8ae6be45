/* Reading a command's arguments. */
#ifndef CANILOAD_CLI_OPTIONS_H
#define CANILOAD_CLI_OPTIONS_H

#include "cli/command.h"

typedef VEC(const Option *) Options;

/* Its own options, and then the shared ones that it takes. */
Options options_of(Arena *arena, const Command *command);
/* Fills in the operands, options and format of `cli` from the words after the command's name. */
bool options_parse(Cli *cli, const Strings *words, Error *error);

#endif
