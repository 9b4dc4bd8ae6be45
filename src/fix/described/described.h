/* Trying the repairs that edit descriptions. Files share those, so all are on trial together. */
#ifndef CANILOAD_FIX_DESCRIBED_DESCRIBED_H
#define CANILOAD_FIX_DESCRIBED_DESCRIBED_H

#include "fix/mending.h"

/* Needs a check, and leaves a fresh one. `changed` says whether any repair was kept. */
bool described_mend(bool *changed, Mending *mending, Error *error);
bool described_has(const char *repair);

#endif
