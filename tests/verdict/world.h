/* A small made-up catalogue, so that the engine's tests do not move with the real data.
 *
 * The consumer `app` is made of `parser`, `loader` and the source-less `engine`. The stack `base`
 * has parser 1.0.0, loader 2.0.0, engine 3.0.0 and parser.zip=yes. */
#ifndef CANILOAD_TESTS_WORLD_H
#define CANILOAD_TESTS_WORLD_H

#include "verdict/verdict.h"

/* Writes the data folder. A test can then add to it, or replace a file, with test_file("data/…").
 */
void world_write(void);
/* Compiles it and indexes its releases, with parser.reads true throughout and loader.keeps true
 * from 2.1.0. The loader has 2.0.0, 2.1.0, 2.9.0 and 2.10.0, and 1.0.0 with the tip @one, where it
 * is true. */
Db *world_open(void);
/* Adds a release in reviewed code; `holds` is "1", "0" or NULL. */
void world_release(Db *db, const char *component, const char *version, const char *line,
                   const char *holds);
/* Adds an observation of the feature `thing`. `settings` is a stack of overrides alone. */
void world_observe(Db *db, const char *run, const char *settings, const char *level,
                   const char *outcome);

const Stack *world_stack(Db *db, const char *spec);
const Verdict *world_verdict(Db *db, const char *feature, const char *spec);

#endif
