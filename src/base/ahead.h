/* Jobs that a second thread starts on while the caller does something else. Where there is one job,
 * one processor or no thread to be had, the caller does them all at the end. */
#ifndef CANILOAD_BASE_AHEAD_H
#define CANILOAD_BASE_AHEAD_H

#include "base/arena.h"

typedef struct Ahead Ahead;

/* Runs once for each index, on either thread, and so may write only to what is that index's own.
 * The arena that it is given lasts as long as the caller's. */
typedef void (*AheadJob)(void *context, size_t index, Arena *arena);

NEVER_NULL Ahead *ahead_start(Arena *arena, size_t count, AheadJob job, void *context);
/* Shares the jobs that are left, and returns when all are done. Until then their results are not to
 * be read, nor the arena freed. */
void ahead_finish(Ahead *ahead);

#endif
