/* Reading a command's arguments. */
#ifndef CANILOAD_CLI_OPTIONS_H
#define CANILOAD_CLI_OPTIONS_H

#include "cli/command.h"

typedef VEC(const Option *) Options;

/* Its own options, and then the shared ones that it takes. */
Options options_of(Arena *arena, const Command *command);
/* As every kind of help shows them: "caniload query FEATURE... [OPTION]...", "--stack STACK". */
NEVER_NULL const char *command_synopsis(Arena *arena, const Command *command);
NEVER_NULL const char *option_synopsis(Arena *arena, const Option *option);
NEVER_NULL const char *option_help(Arena *arena, const Option *option);

/* Fills in the operands, options and format of `cli` from the words after the command's name. */
bool options_parse(Cli *cli, const Strings *words, Error *error);

#endif
