/* One check of an expectation, held against a trial. docs/contributing/fixtures.md lists the kinds.
 */
#ifndef CANILOAD_PROBE_MEASURE_H
#define CANILOAD_PROBE_MEASURE_H

#include "render/trial.h"

typedef struct {
    const Trial *subject; /* both were built */
    const Trial *control;
    const cJSON *stage; /* for the camera */
} Comparison;

typedef enum { MEASURE_MET, MEASURE_MISSED, MEASURE_NOT_TAKEN } MeasureResult;

typedef struct {
    MeasureResult result;
    bool of_pixels;
    const char *found;  /* "the pixel at (0, 0) is #d30000" */
    const char *wanted; /* "green" */
} Measure;

Measure measure_check(Arena *arena, const Comparison *comparison, const cJSON *check);

/* Whether two frames look the same, but for a few pixels along edges. */
bool measure_same_frames(const Frame *a, const Frame *b);
/* Whether the two have the same member of "built", a box or nothing, to a centimetre. */
bool measure_same_boxes(const Trial *a, const Trial *b, const char *key);
/* Whether the middle of the frame shows something other than the background. */
bool measure_is_drawn(const Frame *frame);

#endif
