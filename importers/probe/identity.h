/* Which versions a run really loaded, and where they came from. */
#ifndef CANILOAD_PROBE_IDENTITY_H
#define CANILOAD_PROBE_IDENTITY_H

#include "probe/adapter.h"

/* The path in the result's "libraries" whose file name matches the shell pattern, or NULL. */
const char *identity_library(const cJSON *result, const char *pattern);

/* Records a component's version, and its commit if PREFIX/source-build.json has one. */
void identity_add(Rig *rig, const char *component, const char *version);
/* The same with the version of the conda or Debian package that owns a library. False, with nothing
 * recorded, if `library` is NULL or no package owns it. */
bool identity_add_packaged(Rig *rig, const char *component, const char *library);
/* The same with the version that ends the library's file name. */
bool identity_add_named(Rig *rig, const char *component, const char *library);
/* Records assimp and assimp.draco. The version is its package's, since it misreports its own. */
bool identity_add_assimp(Rig *rig, const cJSON *result, Error *error);

#endif
