/* What the commands that are asked about features share. */
#ifndef CANILOAD_CLI_ASKING_H
#define CANILOAD_CLI_ASKING_H

#include "cli/selection.h"

typedef VEC(Match) Matches;

/* What the operands name. Words that make one name together need no quotes: vertex colors. */
bool asking_matches(Matches *out, const Cli *cli, Engine *engine, Error *error);

/* The same, as features, with the ways to an intent in its place. */
bool asking_features(Features *out, const Cli *cli, Engine *engine, Error *error);

typedef struct {
    void (*text)(Term *out, Engine *engine, const Verdict *verdict);
    void (*json)(cJSON *results, Engine *engine, const Verdict *verdict);
} VerdictShow;

/* Shows each verdict of the named features on each target. */
bool asking_show_each(Cli *cli, const Selection *selection, VerdictShow show, Error *error);

#endif
