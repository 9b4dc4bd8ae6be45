#include "base/json.h"
#include "base/str.h"
#include "cli/asking.h"
#include "cli/commands/commands.h"
#include "report/verdict_text.h"
#include "verdict/advice.h"

enum { MARGIN = 2, TITLE_COLUMN = 42, FACT_COLUMN = 18 };

static Strings names_of(Db *db, const Feature *feature) {
    return DB_COLUMN(db,
                     "SELECT name FROM feature_name WHERE feature = ?1 AND name NOT IN (?1, ?2)"
                     " UNION ALL SELECT name FROM finding_name"
                     " WHERE finding = ?1 AND name NOT IN (?1, ?2, ?3)",
                     feature->id, feature->title, feature->group);
}

static Rows all_intents(Db *db) {
    return DB_ROWS(db, "SELECT id, title FROM intent ORDER BY id");
}

static Strings uncovered_extensions(Db *db) {
    return DB_COLUMN(db,
                     "SELECT name FROM extension WHERE name NOT IN"
                     " (SELECT extension FROM feature WHERE extension IS NOT NULL) ORDER BY name");
}

static void list_item(Term *out, const char *id, const char *title) {
    term_pad(out, MARGIN);
    term_put(out, STYLE_PLAIN, "%s", id);
    term_line(out, TITLE_COLUMN, STYLE_DIM, "%s", title);
}

static void list_text(const Cli *cli, const Features *features, bool whole) {
    for (size_t i = 0; i < features->count; i++) {
        if (i == 0 || !str_eq(features->at[i]->group, features->at[i - 1]->group)) {
            term_line(cli->out, 0, STYLE_BOLD, "%s", features->at[i]->group);
        }
        list_item(cli->out, features->at[i]->id, features->at[i]->title);
    }
    Rows findings =
        whole ? DB_ROWS(cli->db, "SELECT id, title FROM own_finding ORDER BY id") : (Rows){0};
    for (size_t i = 0; i < findings.count; i++) {
        if (i == 0) {
            term_line(cli->out, 0, STYLE_BOLD, "What check finds by itself");
        }
        list_item(cli->out, row_text(findings.at[i], "id"), row_text(findings.at[i], "title"));
    }
    Rows intents = whole ? all_intents(cli->db) : (Rows){0};
    for (size_t i = 0; i < intents.count; i++) {
        if (i == 0) {
            term_line(cli->out, 0, STYLE_BOLD, "Intents, which query ranks the ways to");
        }
        list_item(cli->out, row_text(intents.at[i], "id"), row_text(intents.at[i], "title"));
    }
    Strings uncovered = whole ? uncovered_extensions(cli->db) : (Strings){0};
    if (uncovered.count > 0) {
        term_line(cli->out, 0, STYLE_BOLD,
                  "Extensions in the Khronos registry that are not covered yet");
        term_line(cli->out, MARGIN, STYLE_PLAIN, "%s", strings_join(cli->arena, &uncovered, ", "));
    }
}

static void describe_text(const Cli *cli, const Feature *feature) {
    Strings names = names_of(cli->db, feature);
    const char *facts[][2] = {{"Situation", feature->situation},
                              {"Specification", feature->spec},
                              {"Blender", feature->blender},
                              {"Way round", feature->remedy},
                              {"Also called", strings_join(cli->arena, &names, ", ")}};
    feature_text_heading(cli->out, feature, NULL);
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        if (facts[i][1] && facts[i][1][0]) {
            term_pad(cli->out, MARGIN);
            term_put(cli->out, STYLE_DIM, "%s", facts[i][0]);
            term_line(cli->out, FACT_COLUMN, STYLE_PLAIN, "%s", facts[i][1]);
        }
    }
}

static void list_json(const Cli *cli, const Features *features) {
    cJSON *root = cli_json(cli);
    cJSON *array = json_add_array(root, "features");
    for (size_t i = 0; i < features->count; i++) {
        const Feature *feature = features->at[i];
        Strings next = advice_leads_to(cli->arena, feature->leads_to);
        const char *facts[][2] = {{"id", feature->id},
                                  {"title", feature->title},
                                  {"group", feature->group},
                                  {"family", feature->family},
                                  {"extension", feature->extension},
                                  {"situation", feature->situation},
                                  {"spec", feature->spec},
                                  {"blender", feature->blender},
                                  {"remedy", feature->remedy},
                                  {"leads_to", next.count > 0 ? next.at[0] : NULL}};
        cJSON *entry = json_add_object(array, NULL);
        for (size_t j = 0; j < COUNT_OF(facts); j++) {
            json_add_string(entry, facts[j][0], facts[j][1]);
        }
        Strings names = names_of(cli->db, feature);
        json_add_strings(entry, "aliases", &names);
        json_add_copy(entry, "uses", json_from_text(cli->arena, feature->uses));
    }
    Rows intents = all_intents(cli->db);
    array = json_add_array(root, "intents");
    for (size_t i = 0; i < intents.count; i++) {
        cJSON *entry = json_add_object(array, NULL);
        json_add_string(entry, "id", row_text(intents.at[i], "id"));
        json_add_string(entry, "title", row_text(intents.at[i], "title"));
    }
    Strings uncovered = uncovered_extensions(cli->db);
    json_add_strings(root, "not_covered", &uncovered);
    term_json(cli->out, root);
}

static bool choose(Features *out, const Cli *cli, Error *error) {
    Engine *engine = engine_new(cli->db);
    const char *group = cli_value(cli, "group");
    if (cli->operands.count > 0) {
        return group ? FAIL(error, "give either features or --group")
                     : asking_features(out, cli, engine, error);
    }
    *out = features_all(engine);
    return !group || features_of_group(out, engine, group, error);
}

static bool run(Cli *cli, Error *error) {
    Features features;
    if (!choose(&features, cli, error)) {
        return false;
    }
    if (str_eq(cli->format, "json")) {
        list_json(cli, &features);
    } else if (cli->operands.count == 0) {
        list_text(cli, &features, !cli_flag(cli, "group"));
    } else {
        for (size_t i = 0; i < features.count; i++) {
            describe_text(cli, features.at[i]);
        }
    }
    return true;
}

const Command features_command = {
    .name = "features",
    .operands = "[FEATURE]...",
    .most_operands = ANY_NUMBER,
    .summary = "The features that the database knows",
    .about = "Lists the features by group, the intents, and the extensions that are not covered "
             "yet. For a FEATURE, says "
             "what the specification requires and how Blender's exporter comes to write it.\n",
    .examples = "caniload features --group material\n"
                "caniload features doubleSided\n",
    .takes = TAKES_USER_DB,
    .formats = "text|json",
    .options = (const Option[]){{"group", "NAME", "Only this group", false}, {0}},
    .run = run,
};
