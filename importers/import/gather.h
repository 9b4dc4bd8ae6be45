/* Getting hold of the clones that a component is read from. */
#ifndef CANILOAD_IMPORT_GATHER_H
#define CANILOAD_IMPORT_GATHER_H

#include "import/plan.h"
#include "import/step.h"

/* Where the item has no --repo, fetches unless offline, and gives it the cache's clones. It is left
 * with none where the import goes on without it. */
bool gather_clones(PlanItem *item, Import *import, Error *error);
/* Every clone of the component that the cache has. */
bool gather_cached(Clones *out, Arena *arena, const Watched *watched, Error *error);

#endif
