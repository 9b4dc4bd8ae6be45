/* A user's own file, put through a consumer. */
#ifndef CANILOAD_PROBE_MODEL_H
#define CANILOAD_PROBE_MODEL_H

#include "probe/runner.h"
#include "report/term.h"

typedef struct {
    const char *path;
    const char *consumer;
    Trial trial;         /* its bounds are in the consumer's own axes */
    const char *picture; /* where it was written; NULL if there is none */
} ModelView;

/* Loads it as a visual, and again to draw it from the front, whole, into the file `picture`. */
bool model_probe(ModelView *out, Runner *runner, const Fixture *any, const char *path,
                 const char *picture, Error *error);
void model_text(Term *out, const ModelView *view);
void model_json(cJSON *models, const ModelView *view);

#endif
