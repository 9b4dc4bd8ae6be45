/* What the runner needs of a consumer. An adapter is a program that is given one argument, the path
 * of a request, and leaves result.json and frame.rgb beside it; docs/probing.md has the protocol.
 */
#ifndef CANILOAD_PROBE_ADAPTER_H
#define CANILOAD_PROBE_ADAPTER_H

#include "base/json.h"
#include "base/process.h"

typedef struct {
    const char *name; /* a component id, or a build option */
    const char *value;
} RunSetting;

typedef struct Adapter Adapter;

/* One consumer of one prefix, made ready to run. */
typedef struct {
    Arena *arena; /* whatever `prepare` starts, it has arena_defer stop */
    const Adapter *adapter;
    const char *prefix;  /* absolute, with no links */
    const char *sources; /* the installed copy of importers/probe/adapters */
    const char *scratch; /* an empty folder that lasts as long as the arena; HOME is inside it */
    int seconds;         /* the time limit of one request */

    /* Set by `prepare`. */
    Strings argv;        /* the runner appends the request's path */
    Strings environment; /* as for a Process; the runner adds HOME and LC_ALL */
    void *state;         /* the adapter's own */

    /* Set by `identify`, through probe/identity.h. */
    VEC(RunSetting) settings;
    Strings origins;
} Rig;

struct Adapter {
    const char *consumer; /* its id, and the folder under `sources` that holds its code */
    /* Whether the prefix has this consumer at all. */
    bool (*detect)(Arena *arena, const char *prefix);
    /* Builds the adapter and starts what it needs. The message names the package that is missing.
     */
    bool (*prepare)(Rig *rig, Error *error);
    /* Optional: serves one request in place of process_run, which `process` is ready for. */
    bool (*run)(ProcessResult *out, Arena *arena, Rig *rig, const Process *process, Error *error);
    /* Records the versions, given the result.json of a plain model. */
    bool (*identify)(Rig *rig, const cJSON *result, Error *error);
    /* What to install if a plain model loads and is not drawn. NULL lets the run go on, for P. */
    const char *needs_to_draw;
};

#endif
