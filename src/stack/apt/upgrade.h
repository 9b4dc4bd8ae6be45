/* What a plan does to the stacks of a machine. */
#ifndef CANILOAD_STACK_APT_UPGRADE_H
#define CANILOAD_STACK_APT_UPGRADE_H

#include "stack/apt/ask.h"
#include "stack/installed/assemble.h"

/* A library whose version is not known on one side, where the stack has the likeliest in its place.
 */
typedef struct {
    const char *component;
    bool after;
    const char *reason; /* a sentence */
} StandIn;

typedef struct {
    const char *name; /* the installation's */
    bool touched;     /* the plan moves or rebuilds one of its libraries */
    Stack *before;
    Stack *after;
    VEC(StandIn) stand_ins;
    Strings notes;  /* sentences: where the versions came from */
    Strings doubts; /* sentences: what may change and cannot be told */
} Upgrade;
typedef VEC(Upgrade) Upgrades;

/* One for each stack that apt has installed or will install. */
Upgrades upgrades_of_installed(const Apt *apt, const AptSteps *steps);
/* One for each stack that the steps name packages of, whatever is installed. The versions that they
 * do not give are those of `base`, or for NULL, of the named stack that the packages belong to. */
Upgrades upgrades_of_plan(const Apt *apt, const AptSteps *steps, const Stack *base);

/* The stacks that apt has installed. */
Installations apt_installations(const Apt *apt);
/* A sentence for each installed library that has a newer candidate which the steps leave out. */
void upgrade_note_kept_back(Strings *notes, const Apt *apt, const AptSteps *steps);

#endif
