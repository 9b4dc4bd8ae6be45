/* Reads a survey's glTF files, on two threads. Those that are known early are read while the
 * descriptions are followed. */
#ifndef CANILOAD_ROBOT_PRELOAD_H
#define CANILOAD_ROBOT_PRELOAD_H

#include "base/ahead.h"
#include "robot/survey.h"

/* The caller sets the first two. */
typedef struct {
    Arena *arena;
    const GltfDetectors *detectors; /* to search each model with; may be NULL */
    SurveyFiles waiting;
    SurveyFiles started;
    Ahead *ahead;
} Preload;

/* Once preload_finish returns, the file has a model or an error. Neither is to be read before. */
void preload_add(Preload *preload, SurveyFile *file);
/* Starts on those that have been added. It is called once. */
void preload_start(Preload *preload);
void preload_finish(Preload *preload);

#endif
