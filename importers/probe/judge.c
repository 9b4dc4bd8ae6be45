#include "probe/judge.h"

#include "probe/measure.h"

/* Of a list of checks. One miss settles it, whatever could not be measured. */
typedef struct {
    MeasureResult result;
    bool of_pixels;
    const char *text;
} Tally;

static bool checks_bounds(const Values *checks) {
    for (size_t i = 0; i < checks->count; i++) {
        if (json_get(checks->at[i], "bounds")) {
            return true;
        }
    }
    return false;
}

static Tally tally(Arena *arena, const Comparison *comparison, const Values *checks) {
    Tally all = {checks->count ? MEASURE_MET : MEASURE_MISSED, false, NULL};
    /* Where only the shape is ever used, its bounds say all. */
    bool by_bounds =
        json_is_true(comparison->subject->built, "shape_only") && checks_bounds(checks);
    for (size_t i = 0; i < checks->count; i++) {
        if (by_bounds && !json_get(checks->at[i], "bounds")) {
            continue;
        }
        Measure measure = measure_check(arena, comparison, checks->at[i]);
        if (measure.result == MEASURE_MISSED) {
            return (Tally){
                MEASURE_MISSED, measure.of_pixels,
                arena_printf(arena, "%s, and should be %s", measure.found, measure.wanted)};
        }
        if (measure.result == MEASURE_NOT_TAKEN) {
            all.result = MEASURE_NOT_TAKEN;
        } else if (!all.text) {
            all.text = measure.of_pixels
                           ? arena_printf(arena, "%s, which is %s", measure.found, measure.wanted)
                           : measure.found;
        }
        all.of_pixels = all.of_pixels || measure.of_pixels;
    }
    return all;
}

static Judgement say(Arena *arena, const char *outcome, bool of_pixels, const char *start,
                     const char *rest) {
    const char *detail = arena_printf(arena, "%s%s%s.", start, rest ? ": " : "", rest ? rest : "");
    return (Judgement){outcome, of_pixels ? "R" : "P", detail};
}

static bool is_as_control(const Comparison *comparison, bool drawn) {
    return measure_same_boxes(comparison->subject, comparison->control, "bounds") &&
           measure_same_boxes(comparison->subject, comparison->control, "box") &&
           (!drawn ||
            measure_same_frames(&comparison->subject->frame, &comparison->control->frame));
}

static Judgement judge_miss(Arena *arena, const Fixture *fixture, const Comparison *comparison,
                            const Tally *expected) {
    bool drawn = comparison->subject->frame.rgb && comparison->control->frame.rgb;
    if (is_as_control(comparison, drawn)) {
        if (json_is_true(fixture->description, "equivalent")) {
            return say(arena, NULL, drawn, "The control misses the expectation too",
                       expected->text);
        }
        if (!drawn && !expected->text) {
            return say(arena, NULL, false, "It loads, and only a frame would say more", NULL);
        }
        return say(arena, "ignored", drawn, "It comes out as the control does", expected->text);
    }
    Tally partial = tally(arena, comparison, &fixture->partial);
    if (partial.result == MEASURE_NOT_TAKEN) {
        return say(arena, NULL, false, "Only a frame would tell partial from wrong",
                   expected->text);
    }
    if (partial.result == MEASURE_MET) {
        return say(arena, "partial", expected->of_pixels || partial.of_pixels,
                   "It is there only in part", expected->text);
    }
    bool looks_same =
        drawn && measure_same_frames(&comparison->subject->frame, &comparison->control->frame);
    return say(arena, "wrong", expected->of_pixels || (drawn && !expected->text),
               looks_same ? "It looks like the control, with other bounds"
                          : "It is unlike the control",
               expected->text);
}

Judgement judge(Arena *arena, const Fixture *fixture, const Trial *subject, const Trial *control) {
    if (subject->end == TRIAL_BROKEN || subject->end == TRIAL_UNSUPPORTED) {
        return say(arena, NULL, false, "It could not be run", subject->why);
    }
    if (control->end != TRIAL_BUILT) {
        return say(arena, NULL, false, "The control does not load", control->why);
    }
    if (subject->end == TRIAL_CRASHED) {
        return say(arena, "crashes", false, "The process died", subject->why);
    }
    if (subject->end == TRIAL_FAILED) {
        return say(arena, "fails", false, "It does not load", subject->why);
    }
    Comparison comparison = {subject, control,
                             json_get(json_get(fixture->subject, "probe"), "stage")};
    Tally expected = tally(arena, &comparison, &fixture->expect);
    if (expected.result == MEASURE_MET) {
        return say(arena, "works", expected.of_pixels, "It meets every check", expected.text);
    }
    if (expected.result == MEASURE_NOT_TAKEN) {
        return say(arena, NULL, false, "It loads, but what would settle it was not measured", NULL);
    }
    return judge_miss(arena, fixture, &comparison, &expected);
}
