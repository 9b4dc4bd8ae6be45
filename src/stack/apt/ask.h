/* Asking apt itself. Nothing here needs root or changes the system. */
#ifndef CANILOAD_STACK_APT_ASK_H
#define CANILOAD_STACK_APT_ASK_H

#include "stack/apt/plan.h"
#include "stack/packages/control.h"

typedef struct {
    const PackageNames *names;
    const char *root; /* absolute; NULL for where apt's own configuration says */
    int seconds;      /* for each program; 0 for no limit */
    Inventory installed;
    Packages offered; /* the versions that apt-cache has described so far */
} Apt;

/* Reads what is installed. */
bool apt_open(Apt *out, Db *db, const char *root, int seconds, Error *error);
/* The path that apt's configuration gives for an item such as "Dir::Etc::parts/d". */
bool apt_config_path(const char **out, Arena *arena, const char *item, int seconds, Error *error);

/* What 'apt upgrade' would do, or 'apt full-upgrade'. */
bool apt_simulate(AptPlan *out, Apt *apt, bool full, Error *error);
/* Adds to `offered` what the steps need and the database cannot tell, as far as apt has it. */
void apt_describe(Apt *apt, const AptSteps *steps);
/* What dpkg or apt has said of this version of a package; NULL if neither has. */
const Package *apt_package(const Apt *apt, const char *name, const char *version);

#endif
