/* rosdistro's DISTRO/distribution.yaml (REP 143). Its own tools write it and its CI holds it to
 * plain block style, which is all of YAML that is read here. */
#ifndef CANILOAD_PACKAGES_ROSDISTRO_H
#define CANILOAD_PACKAGES_ROSDISTRO_H

#include "base/error.h"
#include "base/map.h"

#define ROSDISTRO_URL "https://raw.githubusercontent.com/ros/rosdistro/master"

typedef struct {
    const char *name; /* as its release tags have it; NULL if it has none */
    Map versions;     /* read through rosdistro_version */
} Distribution;

bool rosdistro_parse(Distribution *out, Arena *arena, const char *yaml, Error *error);
/* The repository's released version, as 0.3.7-1; NULL if it has none. */
const char *rosdistro_version(const Distribution *distribution, const char *repository);

#endif
