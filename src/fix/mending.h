/* The state of one run of `fix`: a draft, and what has been done to each of its glTF files. */
#ifndef CANILOAD_FIX_MENDING_H
#define CANILOAD_FIX_MENDING_H

#include "check/grade.h"
#include "fix/draft.h"
#include "fix/repairs/convert.h"
#include "fix/score.h"

/* A finding that a repair was made for. */
typedef struct {
    const char *feature;
    Outcome outcome;
    ViewerSet viewers;
} Motive;

typedef struct {
    const Repair *repair;
    VEC(Motive) motives;
    Strings edits;  /* to descriptions and names, a sentence each */
    size_t measure; /* how many places wanted it */
} Step;

typedef struct {
    const char *original; /* these two are in the draft */
    const char *path;
    VEC(Step) steps;
    size_t kept;     /* the steps after so many are on trial */
    Score before;    /* those */
    Map declined;    /* why, by the repair's id */
    Strings by_hand; /* edits that could not be made, a sentence each */
} MendedFile;

typedef struct Mending Mending;
struct Mending {
    /* Set by the caller. `examine` checks the draft as it is, in the arena that it is given. */
    Engine *engine;
    Draft *draft;
    bool lossy;
    bool alone; /* the result is one file, which may have none beside it */
    bool (*examine)(Check *out, Arena *arena, const Mending *mending, Error *error);
    void *context;
    Strings operands; /* in the draft; these keep their names */

    Check *check; /* the latest */
    Arena *check_arena;
    VEC(MendedFile *) files;
    Map by_path;
    Strings side_files;
    Strings descriptions; /* those that were edited */
};

/* Checks the draft afresh, which ends the life of the check before. */
bool mending_examine(Mending *mending, Error *error);
/* NULL for a file that is not the draft's. */
MendedFile *mending_file(Mending *mending, const CheckedFile *file);

/* The findings that call for the repair, and that it is allowed for. */
Findings mending_wanted(const Mending *mending, const CheckedFile *file, const Repair *repair);
Step mending_step(const Mending *mending, const Repair *repair, const Findings *wanted);
/* Whether the steps on trial have made no target worse, and something better. */
bool mending_has_helped(const Mending *mending, const MendedFile *own, const CheckedFile *file);
void mending_decline(const Mending *mending, MendedFile *own, const Repair *repair,
                     const char *reason);

/* A job on the file as it is in the draft, in an arena that the caller frees. */
bool mending_open(Job *out, Arena *arena, const char *path, Error *error);
/* False only if the draft cannot be written. If the asset cannot be packed, `refusal` says why; it
 * is otherwise NULL. */
bool mending_save(const char **refusal, Mending *mending, const void *owner, Asset *asset,
                  const char *path, Error *error);

#endif
