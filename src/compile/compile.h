/* Turns data/ into a database, through the SQL and the JSON Schemas of schema/. */
#ifndef CANILOAD_COMPILE_COMPILE_H
#define CANILOAD_COMPILE_COMPILE_H

#include "db/db.h"

/* Fails on a file that breaks its schema and on a repeated id. All else is for the lint to find. */
bool compile_database(Db **out, Arena *arena, const char *schema, const char *data, Error *error);

#endif
