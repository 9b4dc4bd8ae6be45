/* Jobs that a second thread gets on with before their results are needed. Where there is one job,
 * one processor or no thread to be had, each is simply done when it is needed. */
#ifndef CANILOAD_BASE_AHEAD_H
#define CANILOAD_BASE_AHEAD_H

#include "base/arena.h"

typedef struct Ahead Ahead;

/* Runs once for each index, on either thread, and so may write only to what is that index's own.
 * Its arena lasts as long as the caller's, but no other code may use it until ahead_finish. */
typedef void (*AheadJob)(void *context, size_t index, Arena *arena);

NEVER_NULL Ahead *ahead_start(Arena *arena, size_t count, AheadJob job, void *context);
/* Returns when that job is done. */
void ahead_need(Ahead *ahead, size_t index);
/* Returns when all are done and the thread is gone. It must be called before the arena is freed. */
void ahead_finish(Ahead *ahead);

#endif
