/* What repaired fixtures came to, on its way into data/generated. */
#ifndef CANILOAD_PROBE_REPAIRED_TABLE_H
#define CANILOAD_PROBE_REPAIRED_TABLE_H

#include "probe/judge.h"
#include "probe/runner.h"

typedef struct {
    Db *db;
    const char *run;
    const char *stack;  /* that the fixtures are repaired for */
    const char *folder; /* the run's own */
} RepairedTable;

/* Inside user_db_begin, on a database in memory. It starts with the run's shipped rows, so that a
 * run of some fixtures leaves the others. Fails unless `directory` has the observations of this
 * run. */
bool repaired_table_open(RepairedTable *out, Db *db, const Runner *runner, const char *stack,
                         const char *directory, Error *error);
/* A fixture that got no repair has no row. */
bool repaired_table_put(const RepairedTable *table, const Fixture *fixture, const Strings *repairs,
                        const Judgement *judgement, const Frame *frame, Error *error);
bool repaired_table_write(const RepairedTable *table, Error *error);

#endif
