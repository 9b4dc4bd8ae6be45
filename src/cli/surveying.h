/* What `check` and --for share: from paths and options to the features that are used. */
#ifndef CANILOAD_CLI_SURVEYING_H
#define CANILOAD_CLI_SURVEYING_H

#include "check/check.h"
#include "cli/selection.h"

/* The entries of a command's list of options that surveying_start reads. */
/* clang-format off */
#define SURVEYING_OPTIONS \
    {"package", "NAME=DIR", "Where package://NAME and model://NAME are", true}, \
    {"xacro-arg", "NAME:=VALUE", "An argument for xacro", true}, \
    {"xacro-env", "NAME", "Let templates read this environment variable", true}, \
    {"xacro-read", "PATH", "Let templates read this file or folder", true}, \
    {"xacro-unconfined", NULL, "Run templates with all your rights", false}
/* clang-format on */

typedef struct {
    Locator locator;
    Inputs inputs;
    VEC(Project) projects; /* the working directory's and the inputs' own, outermost first */
    CheckSettings settings;
} Surveying;

/* Finds the files, and reads the project files that they come under, and over those the options. */
bool surveying_start(Surveying *out, const Cli *cli, const Selection *selection,
                     const Strings *paths, Error *error);

/* Follows the descriptions, with a viewer for each target, and detects the features. */
bool surveying_run(Check *out, Surveying *surveying, const Cli *cli, Engine *engine,
                   const Targets *targets, Error *error);

/* Once the gaps are graded, adds them to what the run could not read. */
void surveying_record_gaps(Cli *cli, const Check *check);

#endif
