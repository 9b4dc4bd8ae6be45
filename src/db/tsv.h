/* The evidence tables and `repaired` as text, which is how data/generated holds them: a file named
 * TABLE.tsv, with the column names on its first line. \N is NULL, and \t, \n, \r and \\ are
 * escapes. */
#ifndef CANILOAD_DB_TSV_H
#define CANILOAD_DB_TSV_H

#include "db/db.h"

/* Writes DIRECTORY/TABLE.tsv from the user's rows, in key order; the folder is made if need be.
 * With a `column`, only the rows where it is `value`. `table` and `column` are never users' text.
 */
bool tsv_write(Db *db, const char *directory, const char *table, const char *column,
               const char *value, Error *error);
/* Adds the rows of such a file to the main database. */
bool tsv_load(Db *db, const char *path, Error *error);

#endif
