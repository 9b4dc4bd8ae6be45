/* The user's database: what they have imported and probed, laid over the shipped evidence.
 *
 * Once it is attached, the plain name of an evidence table (schema/evidence.sql) reads both
 * databases as schema/overlay says, `main.NAME` reads the shipped rows, and `user.NAME` is
 * where importers write. */
#ifndef CANILOAD_DB_USER_H
#define CANILOAD_DB_USER_H

#include "db/db.h"

/* The file under $XDG_DATA_HOME; NULL if there is no home. */
const char *user_db_default_path(Arena *arena);

/* Attaches the file for reading, if it exists. If it is damaged, foreign or of a later format, that
 * is an error, the file is left as it is, and `db` goes on giving the shipped answers. */
bool user_db_attach(Db *db, const char *path, Error *error);

/* For before a wait, on a pipe or on another program. A reader holds the file still, so an import
 * would wait too, and every other reader for that import. The next statement takes hold again. */
void user_db_let_go(Db *db);

/* Whether one has been laid over the shipped database. */
bool user_db_is_attached(Db *db);

/* Attaches the file, making it if need be, and starts the one transaction of an import; another
 * import is waited for. A NULL path gives an empty database in memory. Closing `db` without a
 * commit changes nothing. Until the commit, other processes go on reading what was there before. */
bool user_db_begin(Db *db, const char *path, Error *error);
bool user_db_commit(Db *db, Error *error);

/* The names of the evidence tables. */
Strings user_db_tables(Db *db);

#endif
