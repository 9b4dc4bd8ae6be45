/* From a finished draft to the user's files. None of these leaves anything half written. */
#ifndef CANILOAD_FIX_DELIVER_H
#define CANILOAD_FIX_DELIVER_H

#include "fix/draft.h"

/* The draft must lie beside it. A folder that is there must be empty, or the same. */
bool deliver_folder(const Draft *draft, const char *destination, Error *error);
/* One file of the draft. Likewise, it replaces nothing. */
bool deliver_file(const char *path, const char *destination, Error *error);
/* Over the originals, once it is sure that all can be written and none has changed meanwhile. */
bool deliver_in_place(const Draft *draft, Error *error);

#endif
