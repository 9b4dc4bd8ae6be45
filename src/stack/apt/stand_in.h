/* What to go by where a vendor package's release is in no table and has no description. */
#ifndef CANILOAD_STACK_APT_STAND_IN_H
#define CANILOAD_STACK_APT_STAND_IN_H

#include "stack/packages/library.h"

/* For the old side of a move, the library of the vendor release before it. For the new side, that
 * of the one after it, or else the tip of the line. `fallback` serves for a distribution with no
 * known release, and may be NULL, as the result may. */
const char *stand_in_for(Db *db, const Library *library, bool new_side, const char *fallback);

#endif
