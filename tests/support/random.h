/* Repeatable random choices for property tests. $CANILOAD_SEED picks another sequence. */
#ifndef CANILOAD_TESTS_RANDOM_H
#define CANILOAD_TESTS_RANDOM_H

#include <stdint.h>

#include "stack/stack.h"

typedef struct {
    uint64_t state;
} Random;

Random random_seeded(void);
size_t random_below(Random *random, size_t limit);
#define RANDOM_PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

/* The text with one or two of the pieces put in, each before a byte or in place of it. */
const char *random_edits(Random *random, Arena *arena, const char *text, const char *const *pieces,
                         size_t count);

/* A named stack with Gazebo or RViz, and up to three overrides: indexed, unindexed or coarse. */
const char *random_stack_spec(Random *random, Db *db);

#endif
