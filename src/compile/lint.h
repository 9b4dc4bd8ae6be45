/* The checks on the compiled data. Each file in schema/lint is one query that selects a message for
 * every fault. Observations that contradict a rule are faults too. */
#ifndef CANILOAD_COMPILE_LINT_H
#define CANILOAD_COMPILE_LINT_H

#include "db/db.h"

/* Gives "rule: message" for each fault. Fails only if the lint cannot be run. */
bool lint_database(Strings *out, Db *db, const char *schema, Error *error);

#endif
