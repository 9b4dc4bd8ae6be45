/* How old the data behind a named stack is. Dates are days in UTC, as 2026-08-21. Today is what
 * CANILOAD_TODAY says, or else the clock. */
#ifndef CANILOAD_STACK_FRESHNESS_H
#define CANILOAD_STACK_FRESHNESS_H

#include "stack/stack.h"

/* The sources that are not components. */
#define FRESHNESS_PACKAGES "packages"
#define FRESHNESS_REGISTRY "registry"

enum { FRESHNESS_DAYS = 60 };

/* Inside user_db_begin: upstream has been asked today what is new of this source. */
void freshness_record(Db *db, const char *source);

/* The day up to which all of the stack's sources have been read. NULL if it does not start from a
 * curated stack, or has nothing that an import reads. */
const char *freshness_date(Db *db, const Stack *stack);
/* Whether that is over FRESHNESS_DAYS ago. */
bool freshness_has_lapsed(Db *db, const char *date);

#endif
