/* The library versions of a named ROS stack, from its distribution file. */
#ifndef CANILOAD_PACKAGES_PINS_H
#define CANILOAD_PACKAGES_PINS_H

#include "db/db.h"
#include "packages/rosdistro.h"

typedef struct {
    const char *component;
    const char *package; /* "gz_common_vendor 0.3.7-1" */
    const char *version; /* NULL where nothing says which library that holds */
    const char *origin;
} Pin;
typedef VEC(Pin) Pins;

/* One for each component that the distribution has released. */
Pins pins_of(Db *db, const Distribution *distribution);

#endif
