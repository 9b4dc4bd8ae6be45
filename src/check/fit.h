/* How well the glTF meshes of one link agree with the rest of the link, under each way of turning
 * them. docs/placement.md has the method. */
#ifndef CANILOAD_CHECK_FIT_H
#define CANILOAD_CHECK_FIT_H

#include "check/axes.h"

/* The ways to place a file: as authored with no turn, with the turn from Y-up to Z-up and with its
 * opposite; and then as each target loads it. */
enum {
    WAY_UNTURNED,
    WAY_TURNED,
    WAY_TURNED_BACK,
    WAY_OF_TARGET,
    MOST_WAYS = WAY_OF_TARGET + SURVEY_MOST_VIEWERS
};

#define GOOD_FIT 0.10 /* a misfit that rough collision shapes explain */

/* What speaks against a way, the strongest first. */
typedef enum {
    WITNESS_NONE,
    WITNESS_COLLISION,
    WITNESS_INERTIA,
    WITNESS_JOINTS,
    WITNESS_OTHER_LINKS
} Witness;

typedef struct {
    const Shape *shape;
    CheckedFile *file;
    const Hull *hull; /* of what is below the file's root */
    GltfMatrix pose;  /* in the link */
} FitMesh;

typedef struct {
    Check *check;
    VEC(FitMesh) meshes;
    const Hull *others[2]; /* the link's collisions and its visuals that are not glTF */
    bool of_visuals; /* the meshes on trial are its visuals; otherwise it has no glTF visual */
    double factor;   /* those meshes are this many times too large; mostly 1 */
    Witness against[MOST_WAYS];
    double misfit[MOST_WAYS]; /* with the collisions, as a share of the size */
} Fit;

/* For a viewer that loads only collisions, the link has no glTF visual. */
NEVER_NULL Fit *fit_of_link(Check *check, const Link *link, size_t viewer);
GltfMatrix fit_turn_of_way(size_t way);
/* The quarter turns that, added to the meshes on trial as the target loads them, fit best. False if
 * none fits. */
bool fit_best_correction(GltfMatrix *out, const Fit *fit, size_t target);
/* The sizes of the meshes on trial as the target loads them, and of what they are held against. */
void fit_sizes(double own[3], double other[3], const Fit *fit, size_t target);

#endif
