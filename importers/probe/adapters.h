/* The consumers that can be probed. */
#ifndef CANILOAD_PROBE_ADAPTERS_H
#define CANILOAD_PROBE_ADAPTERS_H

#include "probe/adapter.h"

extern const Adapter GAZEBO_ADAPTER;
extern const Adapter RVIZ_ADAPTER;
extern const Adapter THREEJS_ADAPTER;

typedef VEC(const Adapter *) Adapters;

/* Those that the prefix has, or the ones named if any are. Finding none is an error. */
bool adapters_find(Adapters *out, Arena *arena, const char *prefix, const Strings *consumers,
                   Error *error);
/* The folder of their source: the installed one, or else the checkout's. */
bool adapters_sources(const char **out, Arena *arena, Error *error);

/* What the compiler needs for the newest Gazebo in a prefix. */
bool gazebo_build_flags(Strings *flags, Arena *arena, const char *prefix, Error *error);

#endif
