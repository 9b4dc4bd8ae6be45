/* What a repaired copy must hold. All paths are absolute. docs/fixing.md has the rules. */
#ifndef CANILOAD_FIX_EXTENT_H
#define CANILOAD_FIX_EXTENT_H

#include "robot/survey.h"

typedef struct {
    const char *root; /* the folder that the copy stands for */
    Strings trees;    /* folders, with all that is in them */
    Strings files;
    VEC(PackageFolder) outside; /* what is referred to by name, and is not copied */
} Extent;

/* `locator` and `survey` are those of a run on these paths. */
bool extent_of(Extent *out, Locator *locator, const Survey *survey, const Strings *paths,
               Error *error);
bool extent_in_tree(const Extent *extent, const char *path);

#endif
