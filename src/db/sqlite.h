/* SQLite's functions, loaded when they are first needed. */
#ifndef CANILOAD_DB_SQLITE_H
#define CANILOAD_DB_SQLITE_H

#include <sqlite3.h>

#include "base/deferred.h"

/* clang-format off */
#define SQLITE_FUNCTIONS(X)                                                                        \
    X(sqlite3_, bind_blob64) X(sqlite3_, bind_parameter_count) X(sqlite3_, bind_text)              \
    X(sqlite3_, busy_timeout) X(sqlite3_, changes) X(sqlite3_, close_v2)                           \
    X(sqlite3_, column_blob) X(sqlite3_, column_bytes) X(sqlite3_, column_count)                   \
    X(sqlite3_, column_text) X(sqlite3_, config) X(sqlite3_, create_function)                      \
    X(sqlite3_, deserialize) X(sqlite3_, errmsg) X(sqlite3_, exec) X(sqlite3_, finalize)           \
    X(sqlite3_, free) X(sqlite3_, open_v2) X(sqlite3_, prepare_v2) X(sqlite3_, reset)              \
    X(sqlite3_, result_text) X(sqlite3_, serialize) X(sqlite3_, step) X(sqlite3_, user_data)       \
    X(sqlite3_, value_text)
/* clang-format on */

typedef struct {
    SQLITE_FUNCTIONS(DEFERRED_MEMBER)
} Sqlite;

/* sqlite.step is sqlite3_step, and so on, once sqlite_load has succeeded. */
extern Sqlite sqlite;

bool sqlite_load(Error *error);

#endif
