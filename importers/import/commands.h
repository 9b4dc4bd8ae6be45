/* Each is defined in the cmd_ file of its name. */
#ifndef CANILOAD_IMPORT_COMMANDS_H
#define CANILOAD_IMPORT_COMMANDS_H

#include "cli/command.h"

extern const Command import_command;
extern const Command import_source_command;
extern const Command import_packages_command;
extern const Command import_registry_command;
extern const Command import_lines_command;

#endif
