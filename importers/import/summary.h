/* Saying what an import did with one component's releases. */
#ifndef CANILOAD_IMPORT_SUMMARY_H
#define CANILOAD_IMPORT_SUMMARY_H

#include "report/term.h"
#include "source/update.h"

/* `broken` are the refs that lead to no commit. */
void summary_show(Term *out, Db *db, const char *component, const SourceUpdate *update,
                  const Strings *broken);
/* One sentence, with what the user can do about it. */
NEVER_NULL const char *summary_of_move(Arena *arena, const MovedTag *moved);

#endif
