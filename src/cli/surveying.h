/* What `check` and --for share: from paths and options to the features that are used. */
#ifndef CANILOAD_CLI_SURVEYING_H
#define CANILOAD_CLI_SURVEYING_H

#include "cli/selection.h"
#include "verdict/check/check.h"
#include "verdict/check/settings.h"

/* The project file's settings, and over them --package and --xacro-arg. */
bool surveying_settings(CheckSettings *out, const Cli *cli, const Selection *selection,
                        Error *error);
/* Surveys the paths, with a viewer for each target, and detects the features. */
bool surveying_run(Check *out, const Cli *cli, const Strings *paths, Engine *engine,
                   const Targets *targets, const CheckSettings *settings, Error *error);

#endif
