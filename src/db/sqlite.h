/* SQLite's functions. The library is loaded when it is first needed, since loading it is a sixth of
 * the time of a query that does not need it. */
#ifndef CANILOAD_DB_SQLITE_H
#define CANILOAD_DB_SQLITE_H

#include <sqlite3.h>

#include "base/error.h"

/* clang-format off */
#define SQLITE_FUNCTIONS(X)                                                                        \
    X(bind_blob64) X(bind_parameter_count) X(bind_text) X(busy_timeout) X(changes) X(close_v2)     \
    X(column_blob) X(column_bytes) X(column_count) X(column_text) X(config) X(create_function)     \
    X(deserialize) X(errmsg) X(exec) X(finalize) X(free) X(open_v2) X(prepare_v2) X(reset)         \
    X(result_text) X(serialize) X(step) X(user_data) X(value_text)
/* clang-format on */

typedef struct {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it is a member's name. */
#define SQLITE_MEMBER(name) __typeof__(sqlite3_##name) *name;
    SQLITE_FUNCTIONS(SQLITE_MEMBER)
} Sqlite;

/* sqlite.step is sqlite3_step, and so on, once sqlite_load has succeeded. */
extern Sqlite sqlite;

bool sqlite_load(Error *error);

#endif
