/* The proof of `fix`: each fixture is repaired, and put to the consumer again. */
#ifndef CANILOAD_PROBE_REPAIRED_H
#define CANILOAD_PROBE_REPAIRED_H

#include "cli/command.h"
#include "probe/runner.h"

/* Repairs for `stack`, reports, and sets the exit status: 1 if a fixture gets worse, or if the
 * reference renderer draws another frame after repairs that claim to keep the look. With a
 * `directory`, which needs user_db_begin, the results are written beside the observations there. */
bool repaired_probe(Cli *cli, Runner *runner, const Fixtures *fixtures, const char *stack,
                    const char *directory, Error *error);

#endif
