/* A consumer that joins another is a target only when it is asked for or needed. Until then its own
 * components are set aside, so that no output shows them. */
#ifndef CANILOAD_STACK_DORMANT_H
#define CANILOAD_STACK_DORMANT_H

#include "stack/stack.h"

/* Sets aside those that are not `asked` for, unless the stack has no other consumer. */
void dormant_set_aside(Db *db, Stack *stack, const Strings *asked);
/* The consumers that the stack has, set aside or not, and that join `host`. */
Strings dormant_guests(Db *db, const Stack *stack, const char *host);
void dormant_wake(Db *db, Stack *stack, const char *consumer);

#endif
