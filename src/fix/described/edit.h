/* A repair that edits the descriptions which use a file. */
#ifndef CANILOAD_FIX_DESCRIBED_EDIT_H
#define CANILOAD_FIX_DESCRIBED_EDIT_H

#include "fix/described/text.h"
#include "fix/mending.h"

/* One pass over one file, with a fresh check. */
typedef struct {
    Mending *mending;
    Editor *editor;
    MendedFile *own;
    CheckedFile *file;
    Findings wanted;
    Step *step;
    const char *refusal; /* set where something is left */
} Edit;

/* Each pass is false only if the draft cannot be written. The draft is checked again after each. */
typedef bool (*EditPass)(Edit *edit, Error *error);

bool package_uri_edit(Edit *edit, Error *error);
bool rescale_part_edit(Edit *edit, Error *error);
/* The first has all targets load the file alike, and the second turns it. */
bool place_part_unify(Edit *edit, Error *error);
bool place_part_turn(Edit *edit, Error *error);

/* Finds where the use is written, and records the change that the caller then makes there. If it
 * cannot be edited, the change is recorded as one to make by hand. */
bool edit_begin(Spot *out, Edit *edit, const SurveyUse *use, const char *change);
void edit_leave(Edit *edit, const SurveyUse *use, const char *change, const char *reason);

#endif
