/* Getting hold of the clones that a component is read from. */
#ifndef CANILOAD_IMPORT_GATHER_H
#define CANILOAD_IMPORT_GATHER_H

#include "import/plan.h"
#include "import/step.h"

/* Where the item has no --repo, fetches unless offline, and gives it the cache's clones. It is left
 * with none where the import goes on without it. */
bool gather_clones(PlanItem *item, Import *import, Error *error);
/* Each of the component's repositories of which the cache has a clone. */
bool gather_cached(Listings *out, Arena *arena, const Watched *watched, Error *error);

#endif
