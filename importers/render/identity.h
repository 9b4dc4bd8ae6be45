/* Which versions a run really loaded, and where they came from. */
#ifndef CANILOAD_RENDER_IDENTITY_H
#define CANILOAD_RENDER_IDENTITY_H

#include "render/adapter.h"

/* Fills in the settings and origins as the manifest's "versions" say, from the result.json of a
 * plain model. A component gets its commit too, if PREFIX/source-build.json has one. */
bool identity_record(Launch *launch, const cJSON *result, Error *error);

#endif
