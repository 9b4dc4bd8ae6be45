/* A thin layer over SQLite. Parameters and results are text, or NULL.
 *
 * A failure is remembered: from then on queries give no rows and statements do nothing, until
 * db_check reports it. Whoever is about to show or keep a result calls db_check first. */
#ifndef CANILOAD_DB_DB_H
#define CANILOAD_DB_DB_H

#include "base/buf.h"
#include "base/error.h"
#include "base/map.h"
#include "base/output.h"
#include "base/vec.h"

typedef struct Db Db;
typedef struct Snapshot Snapshot;
typedef const char *const *Row;
typedef VEC(Row) Rows;

/* Each database is closed with its arena, in which its results live too. */

/* Reads a database file's bytes in place, from the first statement on. They must outlive it, as
 * must the `snapshot` of its look-ups, which can be NULL. */
NEVER_NULL Db *db_open_image(Arena *arena, const void *bytes, size_t size,
                             const Snapshot *snapshot);
/* A new, empty database in memory. */
bool db_open_memory(Db **out, Arena *arena, Error *error);
/* A writable copy in memory of the main database of `from`. */
bool db_open_copy(Db **out, Arena *arena, Db *from, Error *error);
/* Writes the main database as a file, whole or not at all. */
bool db_save(Db *db, const char *path, const OutputKind *kind, Error *error);

/* Each takes SQL and then its parameters: DB_ROWS(db, "SELECT a FROM t WHERE b = ?", b). */
#define DB_ROWS(db, ...) db_rows(db, DB_STATEMENT(__VA_ARGS__))
/* The first row, or NULL. */
#define DB_ROW(db, ...) rows_first(DB_ROWS(db, __VA_ARGS__))
/* The first column of the first row, or NULL. */
#define DB_VALUE(db, ...) rows_value(DB_ROWS(db, __VA_ARGS__))
/* The first column of every row. */
#define DB_COLUMN(db, ...) rows_column(db, DB_ROWS(db, __VA_ARGS__))
/* Gives the number of rows changed. */
#define DB_RUN(db, ...) db_run(db, DB_STATEMENT(__VA_ARGS__))

typedef struct {
    const char *const *words; /* the SQL, then the parameters */
    size_t count;
} Statement;
#define DB_STATEMENT(...)                                                                          \
    ((Statement){(const char *const[]){__VA_ARGS__},                                               \
                 sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *)})

Rows db_rows(Db *db, Statement statement);
size_t db_run(Db *db, Statement statement);
/* Several statements, with no parameters. */
void db_script(Db *db, const char *sql);

/* Adds whole rows to a table of the main database, whose name is never users' text. */
void db_insert_rows(Db *db, const char *table, const Rows *rows);

/* Runs SQL whose two parameters are a key and a blob. */
void db_put_blob(Db *db, const char *sql, const char *key, const void *bytes, size_t size);
/* The blob that SQL with one parameter selects; empty if there is no row. */
Buf db_get_blob(Db *db, const char *sql, const char *key);

/* Makes a function of one text argument available to SQL. NULL gives NULL without a call. */
typedef const char *(*DbFunction)(Arena *arena, const char *text);
void db_define(Db *db, const char *name, DbFunction function);

/* Reports the first failure since the last call, and forgets it. */
bool db_check(Db *db, Error *error);
/* Records a failure that is not SQLite's. */
void db_fail(Db *db, const char *format, ...) PRINTF_LIKE(2, 3);
NEVER_NULL Arena *db_arena(const Db *db);

/* For lookup.c. The snapshot is NULL from the first db_run or db_script on, since either can change
 * what the views give. The maps are its own, for what it prepares. */
const Snapshot *db_snapshot(const Db *db);
typedef struct {
    Map searches;
    Map sql;
} Lookups;
NEVER_NULL Lookups *db_lookups(Db *db);

/* Reading results. */
Row rows_first(Rows rows);
const char *rows_value(Rows rows);
Strings rows_column(Db *db, Rows rows);
bool cell_is_true(const char *cell);
/* 0 for NULL. */
long cell_number(const char *cell);

#endif
