/* What a change in how files are turned comes to for the user's own robot. */
#ifndef CANILOAD_CHECK_MOVES_H
#define CANILOAD_CHECK_MOVES_H

#include "check/check.h"

/* Sorts the files of each such change: a part that moves is a regression, unless its description
 * shows that it becomes right. The check's targets must include both of the diff's stacks. */
void moves_judge(Diff *diff, Check *check);

#endif
