/* What the scripts of schema/load can call beyond SQLite's own:
 *
 *     digest(text), name_key(text)
 *     grid(parameters)           a JSON array of every point, each as "slot=normal, format=webp"
 *     within(point, region)      1, or else NULL; a region is an object of values, or several
 *     fill(text, point, words)   with {format} and {format.word} written out
 *     suffix(point, other)       the values in which it differs, as ".normal.ktx2"
 */
#ifndef CANILOAD_COMPILE_FUNCTIONS_H
#define CANILOAD_COMPILE_FUNCTIONS_H

#include "db/db.h"

void functions_define(Db *db);

#endif
