/* From the trials of a fixture and of its control to an outcome. It knows nothing of rules. */
#ifndef CANILOAD_PROBE_JUDGE_H
#define CANILOAD_PROBE_JUDGE_H

#include "probe/fixture.h"
#include "render/trial.h"

typedef struct {
    const char *outcome; /* NULL where the trials settle nothing */
    const char *level;   /* "R" if pixels were judged, or else "P" */
    const char *detail;  /* what was measured */
} Judgement;

Judgement judge(Arena *arena, const Fixture *fixture, const Trial *subject, const Trial *control);

#endif
