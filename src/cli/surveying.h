/* What `check` and --for share: from paths and options to a survey. */
#ifndef CANILOAD_CLI_SURVEYING_H
#define CANILOAD_CLI_SURVEYING_H

#include "cli/selection.h"
#include "verdict/check/settings.h"

/* The project file's settings, and over them --package and --xacro-arg. */
bool surveying_settings(CheckSettings *out, const Cli *cli, const Selection *selection,
                        Error *error);
/* The survey has a viewer for each target. */
bool surveying_run(Survey *out, const Cli *cli, const Strings *paths, const Targets *targets,
                   const CheckSettings *settings, Error *error);

#endif
