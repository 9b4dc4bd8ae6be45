#include "verdict/evaluate.h"

#include "base/str.h"

typedef struct {
    Engine *engine;
    const Stack *stack;
    const Choice *choices;
} Situation;

bool decider_is_read(const Decider *decider) {
    return decider->reading && decider->reading->reviewed &&
           decider->placement->kind == PLACED_EXACTLY &&
           str_eq(decider->reading->release, decider->placement->version);
}

const char *decider_doubt(Arena *arena, const Decider *decider) {
    const Condition *condition = decider->condition;
    if (!condition->behaviour) {
        return arena_printf(arena, "It depends on the build: add %s=yes or =no to the stack.",
                            condition->option);
    }
    if (!decider->reading) {
        return decider->placement->reason;
    }
    return arena_printf(arena, "Cannot tell %s in %s: %s.", condition->behaviour->id,
                        release_title(arena, decider->reading->release), decider->reading->reason);
}

static Decider decide(const Situation *situation, const Condition *condition) {
    Decider decider = {condition, TRUTH_UNKNOWN, NULL, NULL};
    if (!condition->behaviour) {
        const char *value = stack_get(situation->stack, condition->option);
        decider.truth = !value ? TRUTH_UNKNOWN : str_eq(value, "yes") ? TRUTH_YES : TRUTH_NO;
        return decider;
    }
    const Choice *choice = situation->choices;
    while (!str_eq(choice->placement->component, condition->behaviour->component)) {
        choice++;
    }
    decider.placement = choice->placement;
    if (choice->release) {
        decider.reading = reading_of(situation->engine, condition->behaviour, choice->release);
        /* A tip that was indexed before this behaviour was written has nothing to add. */
        if (!decider.reading->indexed && str_eq(choice->release, choice->placement->next)) {
            decider.reading = reading_of(situation->engine, condition->behaviour,
                                         choice->placement->releases.at[0]);
        }
        decider.truth = decider.reading->truth;
    }
    return decider;
}

static void add_once(Arena *arena, Deciders *list, Decider decider) {
    for (size_t i = 0; i < list->count; i++) {
        const Condition *other = list->at[i].condition;
        if (other->behaviour == decider.condition->behaviour &&
            str_eq(other->option, decider.condition->option)) {
            return;
        }
    }
    VEC_PUSH(arena, list, decider);
}

static bool is_firm(const Decider *decider) {
    return !decider->condition->behaviour || decider_is_read(decider);
}

/* Any one false condition makes a case false, so the best-founded one is the one that is cited. */
static Truth weigh_case(Evaluation *out, const Situation *situation, const RuleCase *rule_case) {
    Arena *arena = situation->engine->arena;
    Deciders met = {0};
    Deciders open = {0};
    Decider against = {0};
    for (size_t i = 0; i < rule_case->when.count && !(against.condition && is_firm(&against));
         i++) {
        Decider decider = decide(situation, &rule_case->when.at[i]);
        if (decider.truth == TRUTH_UNKNOWN) {
            VEC_PUSH(arena, &open, decider);
        } else if ((decider.truth == TRUTH_YES) == decider.condition->wanted) {
            VEC_PUSH(arena, &met, decider);
        } else if (!against.condition || is_firm(&decider)) {
            against = decider;
        }
    }
    if (against.condition) {
        add_once(arena, &out->deciders, against);
        return TRUTH_NO;
    }
    for (size_t i = 0; i < open.count; i++) {
        add_once(arena, &out->undecided, open.at[i]);
    }
    for (size_t i = 0; open.count == 0 && i < met.count; i++) {
        add_once(arena, &out->deciders, met.at[i]);
    }
    return open.count > 0 ? TRUTH_UNKNOWN : TRUTH_YES;
}

Evaluation evaluate_rule(Engine *engine, const Rule *rule, const Stack *stack,
                         const Choice *choices) {
    Situation situation = {engine, stack, choices};
    Evaluation evaluation = {0};
    for (size_t i = 0; i < rule->cases.count && !evaluation.chosen; i++) {
        const RuleCase *rule_case = &rule->cases.at[i];
        Truth truth = weigh_case(&evaluation, &situation, rule_case);
        if (truth != TRUTH_NO) {
            VEC_PUSH(engine->arena, &evaluation.possible, rule_case);
        }
        evaluation.chosen = truth == TRUTH_YES ? rule_case : NULL;
    }
    for (size_t i = 0; evaluation.chosen && i < evaluation.possible.count; i++) {
        if (evaluation.possible.at[i]->outcome != evaluation.chosen->outcome) {
            evaluation.chosen = NULL;
        }
    }
    return evaluation;
}
