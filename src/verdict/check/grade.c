#include "verdict/check/grade.h"

#include <fnmatch.h>

#include "verdict/check/measure.h"
#include "verdict/check/refusal.h"

/* What a rule is held against. */
typedef struct {
    const char *feature;
    const Target *target;
    const char *key;
    const SurveyUses *uses; /* may be NULL */
} Subject;

/* A path selects a finding by its model, or by all the descriptions that lead to it. */
static bool has_path(Arena *arena, const Selector *selector, const Subject *subject) {
    if (selector_has_path(selector, arena, subject->key)) {
        return true;
    }
    size_t count = subject->uses ? subject->uses->count : 0;
    for (size_t i = 0; i < count; i++) {
        if (!selector_has_path(selector, arena, subject->uses->at[i]->site.key)) {
            return false;
        }
    }
    return count > 0;
}

static Grade regraded(Arena *arena, const CheckSettings *settings, const Subject *subject,
                      Grade grade) {
    for (size_t i = settings->regradings.count; i-- > 0;) {
        const Regrading *rule = &settings->regradings.at[i];
        const Selector *selector = &rule->selector;
        if ((!selector->feature || fnmatch(selector->feature, subject->feature, 0) == 0) &&
            selector_has_target(selector, subject->target) && has_path(arena, selector, subject)) {
            return rule->severity == SEVERITY_NONE ? (Grade){grade.severity, STANDING_IGNORED}
                                                   : (Grade){rule->severity, STANDING_OPEN};
        }
    }
    return grade;
}

/* For what several targets share: it is ignored only if it is on them all. */
static Grade shared_grade(const Check *check, const CheckSettings *settings, Subject subject,
                          ViewerSet viewers) {
    Grade worst = {SEVERITY_NONE, STANDING_IGNORED};
    for (size_t i = 0; i < check->targets->count; i++) {
        subject.target = &check->targets->at[i];
        Grade grade = viewers & VIEWER(i)
                          ? regraded(check->engine->arena, settings, &subject, (Grade){0})
                          : worst;
        if (grade.standing == STANDING_OPEN &&
            (worst.standing != STANDING_OPEN || grade_badness(grade) > grade_badness(worst))) {
            worst = grade;
        }
    }
    return worst;
}

static void grade_file(Check *check, CheckedFile *file, const CheckSettings *settings) {
    Arena *arena = check->engine->arena;
    if (!file->file->model) {
        Subject subject = {.feature = "", .key = file->file->key};
        file->standing = shared_grade(check, settings, subject, ~(ViewerSet)0).standing;
        return;
    }
    Declaration declaration = axes_declaration(arena, settings, file->file);
    measure_orientation(check, file, &declaration);
    measure_size(check, file, &declaration);
    if (settings->deep) {
        measure_winding(check, file);
    }
    for (size_t i = 0; i < file->findings.count; i++) {
        Finding *finding = file->findings.at[i];
        Subject subject = {finding->verdict->feature->id, &check->targets->at[finding->target],
                           file->file->key, &finding->uses};
        finding->grade = regraded(arena, settings, &subject, finding->grade);
    }
}

void check_grade(Check *check, const CheckSettings *settings) {
    check_judge(check);
    refusals_add(check);
    for (size_t i = 0; i < check->survey.files.count; i++) {
        grade_file(check, &check->files[i], settings);
    }
    for (size_t i = 0; i < check->survey.gaps.count; i++) {
        const Gap *gap = &check->survey.gaps.at[i];
        Subject subject = {.feature = gap_id(gap->kind), .key = gap->site.key};
        check->gaps[i] = shared_grade(check, settings, subject, gap->viewers);
    }
    check_sort(check);
}

static void count(Tally *tally, Grade grade, FailOn fail_on, bool unsure) {
    bool grave = (int)grade.severity >= SEVERITY_NOTE + (int)fail_on;
    bool open = grade.standing == STANDING_OPEN;
    tally->ignored += grade.standing == STANDING_IGNORED;
    tally->in_baseline += grade.standing == STANDING_IN_BASELINE;
    tally->failing += open && grave && !unsure;
    tally->doubtful += open && (grade.severity == SEVERITY_NONE || (grave && unsure));
}

Tally check_tally(const Check *check, FailOn fail_on, Evidence min_evidence) {
    Tally tally = {0};
    for (size_t i = 0; i < check->survey.files.count; i++) {
        const CheckedFile *file = &check->files[i];
        tally.models += file->file->model != NULL;
        tally.unreadable += file->file->error && file->standing == STANDING_OPEN;
        tally.ignored += file->standing == STANDING_IGNORED;
        for (size_t j = 0; j < file->findings.count; j++) {
            const Finding *finding = file->findings.at[j];
            count(&tally, finding->grade, fail_on, finding->unsure);
            tally.weak += finding->grade.standing == STANDING_OPEN &&
                          finding->verdict->evidence < min_evidence;
        }
    }
    for (size_t i = 0; i < check->survey.gaps.count; i++) {
        count(&tally, check->gaps[i], fail_on, false);
    }
    for (size_t i = 0; i < check->clean.count; i++) {
        tally.weak += check->clean.at[i]->evidence < min_evidence;
    }
    return tally;
}
