/* A consumer that has been started, identified and shown to work, to which fixtures are put. */
#ifndef CANILOAD_PROBE_RUNNER_H
#define CANILOAD_PROBE_RUNNER_H

#include "base/map.h"
#include "probe/fixture.h"
#include "probe/generate.h"
#include "render/trial.h"

typedef struct {
    Launch launch;     /* the caller sets its arena, adapter, prefix, sources and seconds */
    const char *cache; /* optional: a folder in which trials outlast the run */

    const char *id;       /* run.id */
    const char *renderer; /* NULL if it cannot draw */
    int turn;             /* degrees about X that the consumer gives every model */
    Strings chatter;      /* what it logs whatever the model */
    const char *salt;     /* all that a trial depends on but its files and request */
    Map trials;
} Runner;

/* Prepares the adapter, and runs the plain model that `any` fixture starts from. */
bool runner_open(Runner *runner, const Fixture *any, Error *error);

/* The same for the same consumer and settings, which it sorts. */
NEVER_NULL const char *runner_run_id(Arena *arena, const char *consumer, RunSetting *settings,
                                     size_t count);

/* False for the features that the manifest leaves out, and for looks where only shapes are used. */
bool runner_takes(const Runner *runner, const Fixture *fixture);

/* generate_staging, with the consumer's turn. */
bool runner_staging(Staging *out, const Runner *runner, Arena *arena, const Fixture *fixture,
                    const cJSON *document, const char *directory, Error *error);
/* Runs a request as it stands. */
bool runner_request(Trial *out, Runner *runner, const cJSON *request, const char *directory,
                    Error *error);
/* Runs a fixture and its control. Files that have been run before are not run again. */
bool runner_fixture(Trial *subject, Trial *control, Runner *runner, const Fixture *fixture,
                    Error *error);

#endif
