/* Adding the consumers that load only collisions, where a description has one in glTF. */
#ifndef CANILOAD_CLI_JOINING_H
#define CANILOAD_CLI_JOINING_H

#include "cli/surveying.h"

/* surveying_run, after which `targets` ends with the consumers that have joined. */
bool joining_run(Check *out, Surveying *surveying, const Cli *cli, Engine *engine, Targets *targets,
                 Error *error);
/* Adds that consumer beside each of its hosts, whatever the files are. */
void joining_add(Targets *targets, Db *db, const char *guest);

#endif
