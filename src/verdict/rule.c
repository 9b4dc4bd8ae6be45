#include "verdict/rule.h"

#include "base/str.h"

const Behaviour *behaviour_get(Engine *engine, const char *id) {
    Behaviour *behaviour = map_get(&engine->behaviours, id);
    Row row = behaviour
                  ? NULL
                  : DB_ROW(engine->db,
                           "SELECT id, component, summary, prs, anchor_hash, report, report_holds"
                           " FROM behaviour WHERE id = ?",
                           id);
    if (row) {
        behaviour = ARENA_NEW(engine->arena, Behaviour);
        *behaviour =
            (Behaviour){row[0], row[1], row[2], row[3], row[4], row[5], cell_is_true(row[6])};
        map_put(engine->arena, &engine->behaviours, id, behaviour);
    }
    return behaviour;
}

Strings behaviour_pull_requests(Engine *engine, const Behaviour *behaviour) {
    return DB_COLUMN(engine->db,
                     "SELECT ifnull(pull_requests, '#') || value FROM component, json_each(?)"
                     " WHERE component.id = ?",
                     behaviour->prs, behaviour->component);
}

static void add_condition(Engine *engine, Rule *rule, RuleCase *owner, Row row) {
    Condition condition = {row[1] ? behaviour_get(engine, row[1]) : NULL, row[2],
                           cell_is_true(row[3])};
    if (condition.behaviour) {
        strings_add_once(engine->arena, &rule->components, condition.behaviour->component);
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
    Rows cases = DB_ROWS(
        engine->db,
        "SELECT id, position, outcome, severity, summary, remedy, leads_to, symptoms, logs, stages,"
        " effects, intermittent, report FROM rule_case WHERE feature = ? AND consumer = ? ORDER BY "
        "position",
        feature, consumer);
    Rows conditions =
        DB_ROWS(engine->db,
                "SELECT case_position, behaviour, option, wanted FROM case_condition"
                " WHERE feature = ? AND consumer = ? ORDER BY case_position, position",
                feature, consumer);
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
        for (; next < conditions.count && cell_number(conditions.at[next][0]) == made.position;
             next++) {
            add_condition(engine, rule, &made, conditions.at[next]);
        }
        VEC_PUSH(engine->arena, &rule->cases, made);
    }
    if (cases.count == 0) {
        rule->not_applicable = DB_VALUE(
            engine->db, "SELECT reason FROM not_applicable WHERE feature = ? AND consumer = ?",
            feature, consumer);
    }
    return rule;
}

const Rule *rule_get(Engine *engine, const char *feature, const char *consumer) {
    const char *key = arena_printf(engine->arena, "%s %s", feature, consumer);
    Rule *rule = map_get(&engine->rules, key);
    if (!rule) {
        rule = load_rule(engine, feature, consumer);
        map_put(engine->arena, &engine->rules, key, rule);
    }
    return rule;
}

bool rule_cases_agree(const RuleCase *a, const RuleCase *b) {
    return a == b || !a || !b ||
           (a->outcome == OUTCOME_WORKS && b->outcome == OUTCOME_WORKS &&
            str_eq(a->effects, b->effects));
}
