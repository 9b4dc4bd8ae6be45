/* One request put to a consumer, in a process of its own, and what came of it. */
#ifndef CANILOAD_RENDER_TRIAL_H
#define CANILOAD_RENDER_TRIAL_H

#include "render/adapter.h"
#include "render/picture.h"

typedef enum {
    TRIAL_BUILT,
    TRIAL_FAILED, /* the mesh was refused, or nothing was built */
    TRIAL_CRASHED,
    TRIAL_UNSUPPORTED, /* the consumer has no way to stage the request */
    TRIAL_BROKEN,      /* it ran out of time, was killed, or the adapter itself failed */
} TrialEnd;

typedef struct {
    TrialEnd end;
    const char *why;     /* for every end but the first */
    const cJSON *result; /* result.json, if there is one */
    const cJSON *built;  /* its member, which may be there after a crash too */
    Frame frame;         /* of the first view; the others follow it in memory */
    Strings log;
} Trial;

/* `directory` holds the models, and is taken out of the log. False only if it cannot be started. */
bool trial_run(Trial *out, Arena *arena, Launch *launch, const cJSON *request,
               const char *directory, Error *error);

/* Keeps a trial as STEM.json and STEM.png, and reads it back. */
bool trial_save(const Trial *trial, Arena *arena, const char *stem, Error *error);
bool trial_load(Trial *out, Arena *arena, const char *stem, Error *error);

#endif
