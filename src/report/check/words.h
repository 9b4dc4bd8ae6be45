/* The phrases that the formats of `check` share. */
#ifndef CANILOAD_REPORT_CHECK_WORDS_H
#define CANILOAD_REPORT_CHECK_WORDS_H

#include "verdict/check/check.h"

/* "3 errors" */
NEVER_NULL const char *count_text(Arena *arena, size_t count, const char *noun);
/* "a, b and 4 more" */
NEVER_NULL const char *some_text(Arena *arena, const Strings *items, size_t most);
/* `/materials/0 (material "Glass", object "Door")`; "" for the file as a whole. */
NEVER_NULL const char *place_text(Arena *arena, const GltfPlace *place);
/* "arm.urdf:12, link hand" */
NEVER_NULL const char *site_text(Arena *arena, const Site *site);
/* "arm.urdf:12: package://arm/hand.glb was not checked: there is no such file" */
NEVER_NULL const char *gap_text(Arena *arena, const Gap *gap);
/* A sentence for each gap, or for several that have one description and one reason. */
Strings gaps_text(Arena *arena, const Gaps *gaps);
/* The consumers of the targets in the set, and their stacks where not all are: "gazebo, and rviz on
 * jazzy". */
NEVER_NULL const char *viewers_text(const Check *check, ViewerSet viewers);

#endif
