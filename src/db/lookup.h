/* Finds rows by key in the views of schema/lookups.sql. While the database is the shipped one and
 * nothing has been done to it, they come from its snapshot, and otherwise from SQL. */
#ifndef CANILOAD_DB_LOOKUP_H
#define CANILOAD_DB_LOOKUP_H

#include "db/db.h"

/* Each takes a view, the columns wanted, and values for none or more of the view's first columns:
 * LOOKUP_ROWS(db, "release_by_line", "version", component, line). NULL equals nothing. */
#define LOOKUP_ROWS(db, ...) lookup_rows(db, DB_STATEMENT(__VA_ARGS__))
/* The first row, or NULL. */
#define LOOKUP_ROW(db, ...) rows_first(LOOKUP_ROWS(db, __VA_ARGS__))
/* The first column of the first row, or NULL. */
#define LOOKUP_VALUE(db, ...) rows_value(LOOKUP_ROWS(db, __VA_ARGS__))
/* The first column of every row. */
#define LOOKUP_COLUMN(db, ...) rows_column(db, LOOKUP_ROWS(db, __VA_ARGS__))

/* The words are the view, the columns and the keys. Only the keys can be users' text; the
 * others are remembered by their addresses, and so must never change. */
Rows lookup_rows(Db *db, Statement lookup);

/* The bytes of a snapshot of every view. */
Buf lookup_snapshot(Db *db);

#endif
