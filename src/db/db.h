/* A thin layer over SQLite. Parameters and results are text, or NULL.
 *
 * A failure is remembered: from then on queries give no rows and statements do nothing, until
 * db_check reports it. Whoever is about to show or keep a result calls db_check first. */
#ifndef CANILOAD_DB_DB_H
#define CANILOAD_DB_DB_H

#include "base/buf.h"
#include "base/error.h"
#include "base/vec.h"

typedef struct Db Db;
typedef const char *const *Row;
typedef VEC(Row) Rows;

/* Makes SQLite faster in a process where one thread alone uses it. Call it before anything else. */
void db_tune_for_one_thread(void);

/* Each database is closed with its arena, in which its results live too. */

/* Reads a database file's bytes in place. They must outlive it. */
bool db_open_image(Db **out, Arena *arena, const void *bytes, size_t size, Error *error);
/* A new, empty database in memory. */
bool db_open_memory(Db **out, Arena *arena, Error *error);
/* A writable copy in memory of the main database of `from`. */
bool db_open_copy(Db **out, Arena *arena, Db *from, Error *error);
/* Writes the main database as a file, whole or not at all. */
bool db_save(Db *db, const char *path, Error *error);

/* Each takes SQL and then its parameters: DB_ROWS(db, "SELECT a FROM t WHERE b = ?", b). */
#define DB_ROWS(db, ...) db_rows(db, DB_STATEMENT(__VA_ARGS__))
/* The first row, or NULL. */
#define DB_ROW(db, ...) db_row(db, DB_STATEMENT(__VA_ARGS__))
/* The first column of the first row, or NULL. */
#define DB_VALUE(db, ...) db_value(db, DB_STATEMENT(__VA_ARGS__))
/* The first column of every row. */
#define DB_COLUMN(db, ...) db_column(db, DB_STATEMENT(__VA_ARGS__))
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
/* For SQL over the catalogue, which no command changes: it is run once, and its rows are shared. */
Rows db_constant_rows(Db *db, const char *sql);
Row db_row(Db *db, Statement statement);
const char *db_value(Db *db, Statement statement);
Strings db_column(Db *db, Statement statement);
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
NEVER_NULL Arena *db_arena(const Db *db);

/* Reading cells. */
bool cell_is_true(const char *cell);
/* 0 for NULL. */
long cell_number(const char *cell);

#endif
