#include "report/intent_advice.h"

#include "base/str.h"
#include "report/verdict_text.h"
#include "verdict/history.h"

typedef struct {
    Engine *engine;
    Arena *arena;
    const RankedWays *ways;
    const Targets *targets;
    Strings paragraphs;
} Advice;

static bool works(const Verdict *verdict) {
    return verdict->outcome == OUTCOME_WORKS;
}

static const char *way_name(const Advice *advice, const RankedWay *way) {
    return arena_printf(advice->arena, "%s (%s)", way->way.feature->title, way->way.feature->id);
}

static const char *where(const Advice *advice, const Verdicts *verdicts) {
    return verdicts_text_targets(advice->arena, verdicts, advice->targets);
}

static const char *weakest_tag(const Verdicts *verdicts) {
    Evidence weakest = EVIDENCE_R;
    for (size_t i = 0; i < verdicts->count; i++) {
        weakest = verdicts->at[i]->evidence < weakest ? verdicts->at[i]->evidence : weakest;
    }
    return evidence_name(weakest);
}

/* The first that works on one target; NULL if none does. */
static const RankedWay *way_for(const Advice *advice, size_t target) {
    for (size_t i = 0; i < advice->ways->count; i++) {
        if (works(advice->ways->at[i].verdicts.at[target])) {
            return &advice->ways->at[i];
        }
    }
    return NULL;
}

static const char *remedy_of(const Advice *advice, const Verdict *verdict) {
    if (!verdict_applies(verdict)) {
        return verdict->summary;
    }
    if (verdict->outcome == OUTCOME_UNKNOWN) {
        return "What comes of it is not known, so try it there.";
    }
    if (!verdict->remedy) {
        return arena_printf(advice->arena, "%s No way round that is known.", verdict->summary);
    }
    /* The remedy is for this target, and the others may well differ. */
    Targets own = {&(Target){verdict->stack, verdict->consumer}, 1, 1};
    const char *warning = verdict_text_remedy_warning(advice->engine, verdict, &own);
    return warning ? arena_printf(advice->arena, "%s %s", verdict->remedy, warning)
                   : verdict->remedy;
}

/* For a target on which the best way does not work. */
static const char *step_for(const Advice *advice, size_t target) {
    Arena *arena = advice->arena;
    const RankedWay *other = way_for(advice, target);
    if (other) {
        return arena_printf(arena, "%s works instead [%s]. %s", way_name(advice, other),
                            evidence_name(other->verdicts.at[target]->evidence), other->way.note);
    }
    const Verdict *verdict = advice->ways->at[0].verdicts.at[target];
    Fix fix = history_nearest_fix(advice->engine, verdict);
    if (!fix.component || release_is_ref(fix.release)) {
        return remedy_of(advice, verdict);
    }
    return arena_printf(arena, "%s It works from %s %s.", remedy_of(advice, verdict), fix.component,
                        fix.release);
}

/* It reads after the targets' names. */
static const char *step_text(const Advice *advice, size_t target) {
    const Verdict *verdict = advice->ways->at[0].verdicts.at[target];
    const char *step = step_for(advice, target);
    if (verdict->outcome == OUTCOME_UNKNOWN) {
        return arena_printf(advice->arena, ": %s", step);
    }
    bool verb = verdict->outcome == OUTCOME_FAILS || verdict->outcome == OUTCOME_CRASHES;
    return arena_printf(advice->arena, ", where it %s%s: %s", verb ? "" : "is ",
                        outcome_name(verdict->outcome), step);
}

/* Targets with the same step share a paragraph. */
static void add_steps(Advice *advice) {
    const Verdicts *verdicts = &advice->ways->at[0].verdicts;
    Strings steps = {0};
    Strings said = {0};
    for (size_t i = 0; i < verdicts->count; i++) {
        VEC_PUSH(advice->arena, &steps, works(verdicts->at[i]) ? NULL : step_text(advice, i));
    }
    for (size_t i = 0; i < steps.count; i++) {
        if (!steps.at[i] || strings_contain(&said, steps.at[i])) {
            continue;
        }
        VEC_PUSH(advice->arena, &said, steps.at[i]);
        Verdicts served = {0};
        for (size_t j = i; j < steps.count; j++) {
            if (str_eq(steps.at[j], steps.at[i])) {
                VEC_PUSH(advice->arena, &served, verdicts->at[j]);
            }
        }
        VEC_PUSH(advice->arena, &advice->paragraphs,
                 arena_printf(advice->arena, "For %s%s", where(advice, &served), steps.at[i]));
    }
}

static const char *choice_text(const Advice *advice) {
    const RankedWay *best = &advice->ways->at[0];
    Verdicts good = {0};
    for (size_t i = 0; i < best->verdicts.count; i++) {
        if (works(best->verdicts.at[i])) {
            VEC_PUSH(advice->arena, &good, best->verdicts.at[i]);
        }
    }
    const char *where_it_works = good.count > 0
                                     ? arena_printf(advice->arena, " It works in %s [%s].",
                                                    where(advice, &good), weakest_tag(&good))
                                     : "";
    if (good.count == best->verdicts.count) {
        return arena_printf(advice->arena, "Use %s. %s%s", way_name(advice, best), best->way.note,
                            where_it_works);
    }
    return arena_printf(advice->arena, "No way is known to work in full%s. The nearest is %s.%s",
                        best->verdicts.count > 1 ? " on all of these targets" : "",
                        way_name(advice, best), where_it_works);
}

Strings intent_advice(Engine *engine, const RankedWays *ways, const Targets *targets) {
    Advice advice = {engine, engine->arena, ways, targets, {0}};
    if (ways->count > 0) {
        VEC_PUSH(advice.arena, &advice.paragraphs, choice_text(&advice));
        add_steps(&advice);
    }
    return advice.paragraphs;
}
