#ifndef CANILOAD_VERDICT_EXPORT_H
#define CANILOAD_VERDICT_EXPORT_H

#include "db/db.h"

/* Writes one file with all that `db` answers from, the user's rows included, and the derived tables
 * and the views of schema/export.sql. It replaces only an earlier export. */
bool export_database(Db *db, const char *path, Error *error);

#endif
