/* When an answer began, and how it goes along all of a component's releases.
 *
 * The other components are held as on the verdict's stack. Some releases never go with those, and
 * would all be unknown; there they are held as on the closest of `neighbours`, which are verdicts
 * for the same feature and consumer on other stacks. */
#ifndef CANILOAD_VERDICT_COURSE_H
#define CANILOAD_VERDICT_COURSE_H

#include "verdict/history.h"
#include "verdict/target.h"

/* A release whose answer is not that of the release which it was made from. */
typedef struct {
    const char *component;
    const char *release;
    const Verdict *before;
    Strings pull_requests; /* addresses */
} Turn;
typedef VEC(Turn) Turns;

/* For each component that has one, the release since which the answer has been the verdict's. False
 * where the answer does not follow from any indexed release. */
bool course_onsets(Turns *out, Engine *engine, const Verdict *verdict, const Verdicts *neighbours);
/* history_nearest_fix, with its pull requests. Its component is NULL if there is none. */
Turn course_fix(Engine *engine, const Verdict *verdict);

/* Releases that follow each other in version order, across lines, with one answer. */
typedef struct {
    Span span;
    Strings beside;        /* the neighbours' stacks that stood in */
    Strings pull_requests; /* that brought the answer, if its first release did */
} Stretch;

typedef struct {
    const char *component;
    VEC(Stretch) stretches;
} Course;
typedef VEC(Course) Courses;

/* Of each component whose release changes the answer. A branch's tip is there only if it differs
 * from its line's last release. */
Courses courses_of(Engine *engine, const Verdict *verdict, const Verdicts *neighbours);

#endif
