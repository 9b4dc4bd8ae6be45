#ifndef CANILOAD_PROBE_SHOWING_H
#define CANILOAD_PROBE_SHOWING_H

/* `probe MODEL`: a user's file or robot, drawn by several consumers on one sheet. */

#include "cli/command.h"
#include "probe/runner.h"

typedef VEC(Runner *) Runners;

/* Shows each operand, and sets the exit status. `stage` is the fixtures', for the light. `models`
 * is NULL for text. */
bool showing_run(Cli *cli, const Runners *runners, const cJSON *stage, cJSON *models, Error *error);

#endif
