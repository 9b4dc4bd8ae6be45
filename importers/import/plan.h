/* Which components an import reads, and from where: its operands, --repo, --url and --ref. */
#ifndef CANILOAD_IMPORT_PLAN_H
#define CANILOAD_IMPORT_PLAN_H

#include "cli/command.h"
#include "source/releases.h"

typedef struct {
    Watched watched;
    bool named;        /* by an operand or an option */
    Clones clones;     /* those of --repo; with any, nothing is fetched */
    Listings listings; /* the refs of those clones, once they are gathered */
    bool current;      /* every one of its repositories has just answered */
    Strings urls;      /* in place of the component's own addresses, in their order */
    Strings refs;      /* with any, these are indexed and the releases are not */
} PlanItem;
typedef VEC(PlanItem) Plan;

/* Whether the command line names any component, clone, address or ref. */
bool plan_is_narrowed(const Cli *cli);
/* The components that it names, or else all that have source. */
bool plan_read(Plan *out, const Cli *cli, Error *error);

#endif
