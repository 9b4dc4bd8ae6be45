/* The database that was compiled from data/ and embedded in the program. */
#ifndef CANILOAD_DB_SHIPPED_H
#define CANILOAD_DB_SHIPPED_H

#include "db/db.h"

NEVER_NULL Db *shipped_db_open(Arena *arena);

#endif
