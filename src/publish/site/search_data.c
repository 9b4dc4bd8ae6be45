#include "publish/site/search_data.h"

#include "publish/site/page.h"
#include "publish/table/wording.h"
#include "search/index.h"

static void add_vocabulary(cJSON *root, const Vocabulary *vocabulary) {
    json_add_copy(root, "endings", vocabulary->endings);
    json_add_strings(root, "fillers", &vocabulary->fillers);
    json_add_strings(root, "stacks", &vocabulary->stacks);
    json_add_strings(root, "parts", &vocabulary->parts);
    cJSON *list = json_add_array(root, "synonyms");
    for (size_t i = 0; i < vocabulary->stems.count; i++) {
        cJSON *pair = json_add_array(list, NULL);
        json_add_string(pair, NULL, vocabulary->stems.at[i]);
        json_add_string(pair, NULL, map_get(&vocabulary->synonyms, vocabulary->stems.at[i]));
    }
    list = json_add_array(root, "near");
    for (size_t i = 0; i < vocabulary->near.count; i++) {
        json_add_strings(list, NULL, &vocabulary->near.at[i]);
    }
    list = json_add_array(root, "idioms");
    for (size_t i = 0; i < vocabulary->idioms.count; i++) {
        cJSON *entry = json_add_object(list, NULL);
        json_add_strings(entry, "words", &vocabulary->idioms.at[i]->words);
        json_add_strings(entry, "terms", &vocabulary->idioms.at[i]->terms);
    }
    list = json_add_array(root, "programs");
    for (size_t i = 0; i < vocabulary->programs.count; i++) {
        cJSON *entry = json_add_object(list, NULL);
        json_add_string(entry, "id", vocabulary->programs.at[i].id);
        json_add_string(entry, "title", vocabulary->programs.at[i].title);
        json_add_bool(entry, "covered", vocabulary->programs.at[i].covered);
    }
}

static void add_phrases(cJSON *root, const Index *index) {
    cJSON *list = json_add_array(root, "rarities");
    for (size_t i = 0; i < index->terms.count; i++) {
        cJSON *pair = json_add_array(list, NULL);
        json_add_string(pair, NULL, index->terms.at[i]);
        json_add_number(pair, NULL, index_rarity(index, index->terms.at[i]));
    }
    list = json_add_array(root, "phrases");
    for (size_t i = 0; i < index->phrases.count; i++) {
        json_add_strings(list, NULL, &index->phrases.at[i]->terms);
    }
}

static void add_numbers(cJSON *parent, const char *key, const Phrases *phrases) {
    cJSON *numbers = json_add_array(parent, key);
    for (size_t i = 0; i < phrases->count; i++) {
        json_add_number(numbers, NULL, (double)phrases->at[i]->number);
    }
}

/* For each target on which it is the answer: its number and tag, with no tag where it only may be.
 */
static void add_places(cJSON *entry, Engine *engine, const Cause *cause, const Targets *targets) {
    cJSON *places = json_add_array(entry, "on");
    for (size_t i = 0; i < targets->count; i++) {
        const Verdict *verdict = cause_on_target(engine, cause, &targets->at[i]);
        if (verdict) {
            cJSON *place = json_add_array(places, NULL);
            json_add_number(place, NULL, (double)i);
            if (verdict->outcome != OUTCOME_UNKNOWN) {
                json_add_string(place, NULL, evidence_name(verdict->evidence));
            }
        }
    }
}

static void add_cause(cJSON *list, Engine *engine, const Cause *cause, const Targets *targets) {
    const RuleCase *rule_case = cause->rule_case;
    cJSON *entry = json_add_object(list, NULL);
    json_add_string(entry, "feature", cause->feature->id);
    json_add_string(entry, "consumer", cause->consumer);
    json_add_string(entry, "outcome", outcome_name(rule_case->outcome));
    json_add_string(entry, "summary", rule_case->summary);
    json_add_number(entry, "badness", outcome_badness(rule_case->outcome, rule_case->severity));
    json_add_number(entry, "likelihood", cause->likelihood);
    if (cause_is_harmless(cause)) {
        json_add_bool(entry, "harmless", true);
    }
    if (rule_case->position < 0) {
        json_add_bool(entry, "general", true);
    }
    if (cause->feature->own) {
        json_add_string(entry, "remedy", rule_case->remedy);
    }
    if (rule_case->logs) {
        json_add_copy(entry, "logs", json_from_text(engine->arena, rule_case->logs));
    }
    cJSON *sources = json_add_array(entry, "phrases");
    for (int source = 0; source < SOURCE_COUNT; source++) {
        add_numbers(sources, NULL, &cause->phrases[source]);
    }
    add_places(entry, engine, cause, targets);
}

static void add_causes(cJSON *root, Engine *engine, const Index *index, const Targets *targets) {
    cJSON *features = json_add_object(root, "features");
    cJSON *causes = json_add_array(root, "causes");
    for (size_t i = 0; i < index->causes.count; i++) {
        const Cause *cause = index->causes.at[i];
        if (i == 0 || index->causes.at[i - 1]->feature != cause->feature) {
            cJSON *entry = json_add_object(features, cause->feature->id);
            json_add_string(entry, "title", cause->feature->title);
            json_add_string(entry, "kind", cause_kind(engine->arena, cause));
            json_add_bool(entry, "finding", cause->feature->own);
        }
        add_cause(causes, engine, cause, targets);
    }
}

static void add_way(cJSON *list, Engine *engine, const Way *way, const Targets *targets) {
    cJSON *entry = json_add_object(list, NULL);
    json_add_string(entry, "feature", way->feature->id);
    json_add_string(entry, "title", way->feature->title);
    cJSON *answers = json_add_array(entry, "answers");
    Verdicts verdicts = verdicts_across(engine, way->feature, targets);
    for (size_t i = 0; i < verdicts.count; i++) {
        const Verdict *verdict = verdicts.at[i];
        cJSON *answer = json_add_object(answers, NULL);
        json_add_string(answer, "outcome", verdict_applies(verdict) ? page_tone(verdict) : NULL);
        json_add_string(answer, "tag", evidence_name(verdict->evidence));
        json_add_number(answer, "cost", (double)intent_cost(verdict));
    }
}

static void add_intents(cJSON *root, Engine *engine, const Index *index, const Targets *targets) {
    cJSON *list = json_add_array(root, "intents");
    for (size_t i = 0; i < index->intents.count; i++) {
        const Intent *intent = index->intents.at[i].intent;
        cJSON *entry = json_add_object(list, NULL);
        json_add_string(entry, "id", intent->id);
        json_add_string(entry, "title", intent->title);
        add_numbers(entry, "names", &index->intents.at[i].names);
        cJSON *ways = json_add_array(entry, "ways");
        for (size_t j = 0; j < intent->ways.count; j++) {
            add_way(ways, engine, &intent->ways.at[j], targets);
        }
    }
}

static Targets add_targets(cJSON *root, const Site *site) {
    Targets all = {0};
    cJSON *list = json_add_array(root, "targets");
    for (size_t i = 0; i < site->views.count; i++) {
        const Targets *targets = &site->views.at[i].sheet.targets;
        for (size_t j = 0; j < targets->count; j++) {
            VEC_PUSH(site->arena, &all, targets->at[j]);
            cJSON *entry = json_add_object(list, NULL);
            json_add_string(entry, "consumer", targets->at[j].consumer);
            json_add_string(entry, "stack", targets->at[j].stack->name);
        }
    }
    return all;
}

static void add_meanings(cJSON *root) {
    cJSON *meanings = json_add_object(root, "meanings");
    for (int i = OUTCOME_WORKS; i <= OUTCOME_UNKNOWN; i++) {
        json_add_string(meanings, outcome_name((Outcome)i), outcome_meaning((Outcome)i));
    }
    for (int i = EVIDENCE_U; i <= EVIDENCE_R; i++) {
        json_add_string(meanings, evidence_name((Evidence)i), evidence_meaning((Evidence)i));
    }
}

const char *search_data(const Site *site) {
    const Index *index = index_make(site->engine);
    cJSON *root = json_new_object(site->arena);
    Targets targets = add_targets(root, site);
    add_meanings(root);
    add_vocabulary(root, index->vocabulary);
    add_phrases(root, index);
    add_causes(root, site->engine, index, &targets);
    add_intents(root, site->engine, index, &targets);
    return arena_printf(site->arena, "globalThis.searchData = %s;\n",
                        json_print_compact(site->arena, root));
}
