#include "verdict/rule.h"

#include "base/json.h"
#include "base/str.h"

const Behaviour *behaviour_get(Engine *engine, const char *id) {
    Behaviour *behaviour = map_get(&engine->behaviours, id);
    Row row = behaviour ? NULL
                        : DB_ROW(engine->db,
                                 "SELECT id, component, summary, prs, anchor_hash, report, "
                                 "report_holds FROM behaviour WHERE id = ?",
                                 id);
    if (row) {
        behaviour = ARENA_NEW(engine->arena, Behaviour);
        *behaviour = (Behaviour){row_text(row, "id"),          row_text(row, "component"),
                                 row_text(row, "summary"),     row_text(row, "prs"),
                                 row_text(row, "anchor_hash"), row_text(row, "report"),
                                 row_flag(row, "report_holds")};
        map_put(engine->arena, &engine->behaviours, id, behaviour);
    }
    return behaviour;
}

Strings behaviour_pull_requests(Engine *engine, const Behaviour *behaviour) {
    const char *lead = DB_VALUE(engine->db, "SELECT pull_requests FROM component WHERE id = ?",
                                behaviour->component);
    const cJSON *numbers = json_from_text(engine->arena, behaviour->prs);
    Strings addresses = {0};
    for (const cJSON *number = numbers ? numbers->child : NULL; number; number = number->next) {
        VEC_PUSH(engine->arena, &addresses,
                 arena_printf(engine->arena, "%s%d", lead ? lead : "#", number->valueint));
    }
    return addresses;
}

Report report_get(Engine *engine, const char *id) {
    Row row = DB_ROW(engine->db, "SELECT title, source FROM report WHERE id = ?", id);
    return row ? (Report){row_text(row, "title"), row_text(row, "source")} : (Report){id, ""};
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
    Condition condition = {
        row_text(row, "behaviour") ? behaviour_get(engine, row_text(row, "behaviour")) : NULL,
        row_text(row, "option"), row_flag(row, "wanted")};
    if (condition.behaviour) {
        add_behaviour(engine, rule, condition.behaviour);
    } else {
        /* A behaviour that does not exist, which the lint refuses, reads as an option that is never
         * set. */
        condition.option =
            row_text(row, "option") ? row_text(row, "option") : row_text(row, "behaviour");
        strings_add_once(engine->arena, &rule->options, condition.option);
    }
    VEC_PUSH(engine->arena, &owner->when, condition);
}

static Rule *load_rule(Engine *engine, const char *feature, const char *consumer) {
    Rule *rule = ARENA_NEW(engine->arena, Rule);
    Rows cases = DB_ROWS(engine->db,
                         "SELECT id, position, outcome, severity, summary, remedy, leads_to, "
                         "symptoms, logs, stages, effects, intermittent, report FROM rule_case "
                         "WHERE feature = ? AND consumer = ? ORDER BY position",
                         feature, consumer);
    Rows conditions = DB_ROWS(engine->db,
                              "SELECT case_position, behaviour, option, wanted FROM case_condition "
                              "WHERE feature = ? AND consumer = ? ORDER BY case_position, position",
                              feature, consumer);
    VEC_RESERVE(engine->arena, &rule->cases, cases.count);
    size_t next = 0;
    for (size_t i = 0; i < cases.count; i++) {
        Row row = cases.at[i];
        RuleCase made = {row_text(row, "id"),
                         row_integer(row, "position"),
                         outcome_named(row_text(row, "outcome")),
                         severity_named(row_text(row, "severity")),
                         row_text(row, "summary"),
                         row_text(row, "remedy"),
                         row_text(row, "leads_to"),
                         row_text(row, "symptoms"),
                         row_text(row, "logs"),
                         row_text(row, "stages"),
                         row_text(row, "effects"),
                         row_flag(row, "intermittent"),
                         row_text(row, "report"),
                         {0}};
        size_t end = next;
        while (end < conditions.count &&
               str_eq(row_text(conditions.at[end], "case_position"), row_text(row, "position"))) {
            end++;
        }
        VEC_RESERVE(engine->arena, &made.when, end - next);
        for (; next < end; next++) {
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
