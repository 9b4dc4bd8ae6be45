#include "verdict/rule.h"

#include "base/json.h"
#include "base/str.h"
#include "db/lookup.h"

const Behaviour *behaviour_get(Engine *engine, const char *id) {
    Behaviour *behaviour = map_get(&engine->behaviours, id);
    Row row =
        behaviour
            ? NULL
            : LOOKUP_ROW(engine->db, "behaviour_by_id",
                         "id, component, summary, prs, anchor_hash, report, report_holds", id);
    if (row) {
        behaviour = ARENA_NEW(engine->arena, Behaviour);
        *behaviour =
            (Behaviour){row[0], row[1], row[2], row[3], row[4], row[5], cell_is_true(row[6])};
        map_put(engine->arena, &engine->behaviours, id, behaviour);
    }
    return behaviour;
}

Strings behaviour_pull_requests(Engine *engine, const Behaviour *behaviour) {
    const char *lead =
        LOOKUP_VALUE(engine->db, "component_by_id", "pull_requests", behaviour->component);
    const cJSON *numbers = json_from_text(engine->arena, behaviour->prs);
    Strings addresses = {0};
    for (const cJSON *number = numbers ? numbers->child : NULL; number; number = number->next) {
        VEC_PUSH(engine->arena, &addresses,
                 arena_printf(engine->arena, "%s%d", lead ? lead : "#", number->valueint));
    }
    return addresses;
}

static void add_behaviour(Engine *engine, Rule *rule, const Behaviour *behaviour) {
    for (size_t i = 0; i < rule->behaviours.count; i++) {
        if (rule->behaviours.at[i] == behaviour) {
            return;
        }
    }
    VEC_PUSH(engine->arena, &rule->behaviours, behaviour);
    strings_add_once(engine->arena, &rule->components, behaviour->component);
}

static void add_condition(Engine *engine, Rule *rule, RuleCase *owner, Row row) {
    Condition condition = {row[1] ? behaviour_get(engine, row[1]) : NULL, row[2],
                           cell_is_true(row[3])};
    if (condition.behaviour) {
        add_behaviour(engine, rule, condition.behaviour);
    } else {
        /* A behaviour that does not exist, which the lint refuses, reads as an option that is never
         * set. */
        condition.option = row[2] ? row[2] : row[1];
        strings_add_once(engine->arena, &rule->options, condition.option);
    }
    VEC_PUSH(engine->arena, &owner->when, condition);
}

static Rule *load_rule(Engine *engine, const char *feature, const char *consumer) {
    Rule *rule = ARENA_NEW(engine->arena, Rule);
    Rows cases = LOOKUP_ROWS(engine->db, "case_by_rule",
                             "id, position, outcome, severity, summary, remedy, leads_to, symptoms,"
                             " logs, stages, effects, intermittent, report",
                             feature, consumer);
    Rows conditions = LOOKUP_ROWS(engine->db, "condition_by_rule",
                                  "case_position, behaviour, option, wanted", feature, consumer);
    VEC_RESERVE(engine->arena, &rule->cases, cases.count);
    size_t next = 0;
    for (size_t i = 0; i < cases.count; i++) {
        Row row = cases.at[i];
        RuleCase made = {row[0],
                         cell_number(row[1]),
                         outcome_named(row[2]),
                         severity_named(row[3]),
                         row[4],
                         row[5],
                         row[6],
                         row[7],
                         row[8],
                         row[9],
                         row[10],
                         cell_is_true(row[11]),
                         row[12],
                         {0}};
        size_t end = next;
        while (end < conditions.count && str_eq(conditions.at[end][0], row[1])) {
            end++;
        }
        VEC_RESERVE(engine->arena, &made.when, end - next);
        for (; next < end; next++) {
            add_condition(engine, rule, &made, conditions.at[next]);
        }
        VEC_PUSH(engine->arena, &rule->cases, made);
    }
    if (cases.count == 0) {
        rule->not_applicable =
            LOOKUP_VALUE(engine->db, "exemption_by_rule", "reason", feature, consumer);
    }
    return rule;
}

const Rule *rule_get(Engine *engine, const char *feature, const char *consumer) {
    Rule *rule = map_get_pair(&engine->rules, consumer, feature);
    if (!rule) {
        rule = load_rule(engine, feature, consumer);
        map_put_pair(engine->arena, &engine->rules, consumer, feature, rule);
    }
    return rule;
}

bool rule_cases_agree(const RuleCase *a, const RuleCase *b) {
    return a == b || !a || !b ||
           (a->outcome == OUTCOME_WORKS && b->outcome == OUTCOME_WORKS &&
            str_eq(a->effects, b->effects));
}
