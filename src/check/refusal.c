#include "check/refusal.h"

/* As the releases that speak for the stack's version have it, where they agree. */
static Truth truth_on(Engine *engine, const Behaviour *behaviour, const Stack *stack) {
    const Placement *placement =
        placement_of(engine, behaviour->component, stack_get(stack, behaviour->component));
    Truth truth = TRUTH_UNKNOWN;
    for (size_t i = 0; i < placement->releases.count; i++) {
        Truth own = reading_of(engine, behaviour, placement->releases.at[i])->truth;
        if (i > 0 && own != truth) {
            return TRUTH_UNKNOWN;
        }
        truth = own;
    }
    bool changes =
        placement->next && reading_of(engine, behaviour, placement->next)->truth != truth;
    return changes ? TRUTH_UNKNOWN : truth;
}

/* NULL if the target follows the form. */
static const Verdict *refusal_of(Check *check, Form form, size_t target) {
    Engine *engine = check->engine;
    const Feature *feature = feature_of_check(engine, form_id(form));
    const Target *on = &check->targets->at[target];
    Row row =
        DB_ROW(engine->db,
               "SELECT json_extract(value, '$.unless') AS unless, json_extract(value, '$.summary') "
               "AS summary, json_extract(value, '$.remedy') AS remedy FROM consumer, "
               "json_each(refuses) WHERE consumer.id = ? AND json_extract(value, '$.form') = ?",
               on->consumer, feature->id);
    const Behaviour *unless =
        row && row_text(row, "unless") ? behaviour_get(engine, row_text(row, "unless")) : NULL;
    Truth spared = unless ? truth_on(engine, unless, on->stack) : TRUTH_NO;
    if (!row || spared == TRUTH_YES) {
        return NULL;
    }
    Verdict *verdict = check_own_verdict(check, feature, target);
    bool known = spared == TRUTH_NO;
    verdict->outcome = known ? OUTCOME_FAILS : OUTCOME_UNKNOWN;
    verdict->severity = known ? SEVERITY_ERROR : SEVERITY_NONE;
    verdict->summary =
        known
            ? row_text(row, "summary")
            : arena_printf(engine->arena, "It is not known whether this version of %s follows it.",
                           unless->component);
    verdict->remedy = row_text(row, "remedy");
    verdict->repairs = feature->repairs;
    return verdict;
}

static void add_for_form(Check *check, Form form, size_t target) {
    const Verdict *verdict = NULL;
    for (size_t i = 0; i < check->survey.files.count; i++) {
        CheckedFile *file = &check->files[i];
        Finding *finding = NULL;
        for (size_t j = 0; j < file->uses.count; j++) {
            const SurveyUse *use = file->uses.at[j];
            if (!(use->forms & FORM_BIT(form)) || !(use->viewers & VIEWER(target))) {
                continue;
            }
            verdict = verdict ? verdict : refusal_of(check, form, target);
            if (!verdict) {
                return;
            }
            finding = finding ? finding : check_add_finding(check, file, target, verdict);
            check_add_use(check, finding, use);
        }
    }
}

void refusals_add(Check *check) {
    for (size_t target = 0; target < check->targets->count; target++) {
        for (int form = 0; form < FORM_COUNT; form++) {
            add_for_form(check, (Form)form, target);
        }
    }
}
