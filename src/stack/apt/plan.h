/* What apt will do or did, from the output of apt-get -s or of apt list --upgradable, in any
 * language, or from a history.log. */
#ifndef CANILOAD_STACK_APT_PLAN_H
#define CANILOAD_STACK_APT_PLAN_H

#include "stack/packages/library.h"

typedef struct {
    const char *name;
    const char *architecture; /* may be NULL */
    const char *from;         /* NULL for a new package */
    const char *to;           /* NULL for a removal */
} AptStep;
typedef VEC(AptStep) AptSteps;

/* One run of apt. Only a history has more than one, or any of the members after the first. */
typedef struct {
    AptSteps steps;
    const char *date; /* "2026-08-25 06:12:01" */
    const char *command;
    bool unfinished; /* it has an error, or no end */
} AptRun;

typedef enum { APT_SIMULATION, APT_LIST, APT_HISTORY } AptFormat;

typedef struct {
    AptFormat format;
    VEC(AptRun) runs; /* oldest first; never empty */
} AptPlan;

/* Text that is none of the three is an error, and so is a line of theirs that is cut short. */
bool apt_plan_parse(AptPlan *out, Arena *arena, const char *text, Error *error);
/* A file, or standard input for "-"; plain or gzipped. */
bool apt_plan_read(AptPlan *out, Arena *arena, const char *path, Error *error);

/* The net steps of the known packages, with sentences in `notes` on what they stand for. Of a
 * history, it takes the runs from the date `since` on, or for NULL the last run that has such a
 * step. `architecture` is the machine's own; for NULL, the plan's commonest is taken. */
AptSteps apt_plan_steps(Strings *notes, const AptPlan *plan, const PackageNames *names,
                        const char *architecture, const char *since);

#endif
