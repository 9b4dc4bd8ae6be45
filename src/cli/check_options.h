/* The options of `check` that go over the project file's settings. */
#ifndef CANILOAD_CLI_CHECK_OPTIONS_H
#define CANILOAD_CLI_CHECK_OPTIONS_H

#include "check/settings.h"
#include "cli/selection.h"

bool check_options_read(CheckSettings *settings, const Cli *cli, Engine *engine, Error *error);

#endif
