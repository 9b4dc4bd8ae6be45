/* Which release each was made from, and which pull request made the difference. */
#ifndef CANILOAD_VERDICT_LINEAGE_H
#define CANILOAD_VERDICT_LINEAGE_H

#include "verdict/rule.h"

/* The one before it on its line, or the one at which its line left the line before. NULL for the
 * first that is indexed. */
const char *lineage_parent(Engine *engine, const char *component, const char *release);
/* The addresses of those that flipped the behaviour in this release. None if it did not flip, or if
 * the data does not tell which did it. */
Strings lineage_pull_requests(Engine *engine, const Behaviour *behaviour, const char *release);

#endif
