/* Which answers an import moved. */
#ifndef CANILOAD_IMPORT_MOVES_H
#define CANILOAD_IMPORT_MOVES_H

#include "db/db.h"
#include "report/term.h"

typedef struct Answers Answers;

typedef struct {
    const char *component;
    const char *from;
    const char *to;
} ReleasePair;

/* Every verdict on the named stacks, as the database stands. */
NEVER_NULL const Answers *moves_record(Db *db);
/* Shows what each pair's second release changes, and then how the named stacks differ from
 * `before`. */
void moves_show(Term *out, Db *db, const Answers *before, const ReleasePair *pairs, size_t count);

#endif
