#ifndef CANILOAD_VERDICT_EXPORT_H
#define CANILOAD_VERDICT_EXPORT_H

#include "db/db.h"

/* One database in memory with all that `db` answers from, the user's rows included, and the derived
 * tables and the views of schema/export.sql. */
bool export_database(Db **out, Db *db, Error *error);

#endif
