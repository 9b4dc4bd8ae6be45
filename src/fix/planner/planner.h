/* Detect, apply and detect again, until nothing improves. */
#ifndef CANILOAD_FIX_PLANNER_PLANNER_H
#define CANILOAD_FIX_PLANNER_PLANNER_H

#include "fix/mending.h"

/* These two need a check, and leave a fresh one. */

/* Of every glTF file of the draft's. One that cannot be converted is an error. */
bool planner_convert(Mending *mending, const Conversion *conversion, const char *title,
                     Error *error);
bool planner_run(Mending *mending, Error *error);

/* Writes a model of the draft under another name there, with nothing beside it. */
bool planner_isolate(Mending *mending, const char *from, const char *to, Error *error);

#endif
