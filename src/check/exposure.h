/* Which of a file's faults come out in one use of it. A loader reads the whole file whatever the
 * use, so what stops the load always does; a fault of looks does only where it is drawn. */
#ifndef CANILOAD_CHECK_EXPOSURE_H
#define CANILOAD_CHECK_EXPOSURE_H

#include "check/check.h"

#define FEATURE_SDF_MATERIAL "context.sdf-material"
#define FEATURE_URDF_MATERIAL "context.urdf-material"

/* For an unknown outcome, the earliest that its rule allows. */
Stage stage_of_verdict(const Verdict *verdict);
/* The earliest on any versions. */
Stage stage_of_rule(const Rule *rule);

/* The places of the hit where such a fault comes out on the target. Where that is all of them, it
 * is the hit's own array. */
GltfPlaces exposed_places(Check *check, const Hit *hit, size_t target, Stage stage);

#endif
