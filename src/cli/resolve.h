/* From what the user typed, or left out, to stacks. */
#ifndef CANILOAD_CLI_RESOLVE_H
#define CANILOAD_CLI_RESOLVE_H

#include "stack/project.h"
#include "stack/stack.h"

typedef struct {
    Db *db;
    Project project;
    const char *root; /* the file system that `installed` reads; NULL for this machine's */
} Resolver;

/* A name, a project target, "installed" or "installed:NAME", and then any overrides, as in
 * "lyrical,gz-common=7.3.0". A target goes before a stack of the same name. Overrides alone make a
 * stack of just those. */
bool resolve_stack(Stack **out, const Resolver *resolver, const char *spec, Error *error);
/* $CANILOAD_STACK (several, parted by spaces), else the project's targets, else none. */
bool resolve_configured_stacks(Stacks *out, const Resolver *resolver, Error *error);
/* With no --stack: those, else what is installed, else the current ROS distributions. */
bool resolve_default_stacks(Stacks *out, const Resolver *resolver, Error *error);

#endif
