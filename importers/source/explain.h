/* For those who write scopes and behaviours: what the user's tables hold of a component. */
#ifndef CANILOAD_SOURCE_EXPLAIN_H
#define CANILOAD_SOURCE_EXPLAIN_H

#include "report/term.h"
#include "source/releases.h"

/* Each scope's fingerprints and each behaviour's answers, with the releases that have them. With
 * `names`, only the scopes and behaviours that have these ids. */
bool source_explain(Term *out, Db *db, const char *component, const SourceReleases *releases,
                    const Strings *names, Error *error);

#endif
