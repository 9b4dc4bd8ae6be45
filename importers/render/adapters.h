/* The consumers that can be probed. */
#ifndef CANILOAD_RENDER_ADAPTERS_H
#define CANILOAD_RENDER_ADAPTERS_H

#include "db/db.h"
#include "render/adapter.h"

typedef VEC(const Adapter *) Adapters;

/* NULL for a consumer that has none. */
const Adapter *adapter_named(Db *db, const char *consumer);
/* Those that the prefix has, or the ones named if any are. Finding none is an error. */
bool adapters_find(Adapters *out, Db *db, const char *prefix, const Strings *consumers,
                   Error *error);
/* The folder of their source: the installed one, or else the checkout's. */
bool adapters_sources(const char **out, Arena *arena, Error *error);

#endif
