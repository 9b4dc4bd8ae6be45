#ifndef CANILOAD_PROBE_COMMANDS_H
#define CANILOAD_PROBE_COMMANDS_H

#include "cli/command.h"

extern const Command probe_command;
extern const Command probe_fixtures_command;
extern const Command probe_export_command;
extern const Command probe_import_command;

#endif
