/* Building an adapter against a prefix. */
#ifndef CANILOAD_RENDER_TOOLCHAIN_H
#define CANILOAD_RENDER_TOOLCHAIN_H

#include "render/adapter.h"

/* Compiles the .cc files of the adapter's folder with $CXX or c++, as C++17, with `flags` after
 * them and the headers beside that folder in reach, and makes the program the launch's argv. It is
 * kept in the user's cache, by the hash of the sources, the flags and the times of the -L folders.
 * `packages` is what to install if a header or library is missing. */
bool toolchain_build(Launch *launch, const Strings *flags, const char *packages, Error *error);
/* Of the adapter's folder and the headers beside it. */
NEVER_NULL const char *toolchain_source_hash(const Launch *launch);

#endif
