/* Matching by words, with FTS5. The index is made for each search, in memory: in the shipped
 * database its tables would slow the start of every command. */
#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "base/json.h"
#include "base/name.h"
#include "base/str.h"
#include "search/cause.h"

enum { MOST_TERMS = 32 };

#define SYMPTOM_WEIGHT 1.0
#define NAME_WEIGHT 0.9
#define PROSE_WEIGHT 0.6

/* One row of the index. */
typedef struct {
    const char *text;
    const char *words;
    uint32_t terms; /* a bit for each term that it holds */
    double rank;    /* FTS5's, from 0 to 1 */
} Phrase;

typedef struct {
    Phrase *phrase;
    double weight;
    bool quoted; /* it is worth showing as what matched */
} Link;

typedef VEC(Link) Links;

typedef struct {
    Arena *arena;
    Db *db;
    VEC(Phrase *) phrases; /* by rowid */
    Map by_text;
    Strings terms;
    double rarity[MOST_TERMS];
} Index;

static bool says_nothing(const char *word) {
    static const char common[] =
        " a all an and appears are as at be but by comes do does for from get gets has have how i "
        "in is it its just look looks me model models my of on or out robot seems shows that the "
        "there this to too up very was what when why with ";
    for (const char *at = strstr(common, word); at; at = strstr(at + 1, word)) {
        if (at[-1] == ' ' && at[strlen(word)] == ' ') {
            return true;
        }
    }
    return false;
}

/* Gives the usual word for the phrase that starts the text, and passes over it; or NULL. */
static const char *take_phrase(const char **text) {
    static const char *const phrases[][2] = {{"its side", "sideways"},
                                             {"their sides", "sideways"},
                                             {"segfault", "segmentation"},
                                             {"segfaults", "segmentation"}};
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        size_t length = strlen(phrases[i][0]);
        if (strncasecmp(*text, phrases[i][0], length) == 0 &&
            !isalnum((unsigned char)(*text)[length])) {
            *text += length;
            return phrases[i][1];
        }
    }
    return NULL;
}

/* In one spelling, and with only letters and digits, so that no word is FTS5's syntax. */
static Strings words_of(Arena *arena, const char *text) {
    Strings words = {0};
    while (*text) {
        const char *usual = take_phrase(&text);
        if (usual) {
            VEC_PUSH(arena, &words, usual);
            continue;
        }
        size_t length = 0;
        while ((unsigned char)text[length] < 0x80 && isalnum((unsigned char)text[length])) {
            length++;
        }
        const char *word = name_key(arena, arena_strndup(arena, text, length));
        text += length > 0 ? length : 1;
        if (str_starts(text, "'t") || str_starts(text, "’t")) {
            word = "not";
            text = strchr(text, 't') + 1;
        }
        if (word[0] && !says_nothing(word)) {
            VEC_PUSH(arena, &words, word);
        }
    }
    return words;
}

/* Paths, times and process numbers in a pasted line say nothing of the cause. */
static Strings terms_of(Arena *arena, const char *text) {
    Strings pieces = strings_split(arena, text, ' ');
    for (size_t i = 0; i < pieces.count; i++) {
        if (strchr(pieces.at[i], '/') != strrchr(pieces.at[i], '/')) {
            pieces.at[i] = "";
        }
    }
    Strings words = words_of(arena, strings_join(arena, &pieces, " "));
    Strings terms = {0};
    for (size_t i = 0; i < words.count && terms.count < MOST_TERMS; i++) {
        if (strspn(words.at[i], "0123456789") < 3) {
            strings_add_once(arena, &terms, words.at[i]);
        }
    }
    return terms;
}

static void link_phrases(Index *index, Links *links, const Strings *texts, double weight,
                         bool quoted) {
    for (size_t i = 0; i < texts->count; i++) {
        Phrase *phrase = map_get(&index->by_text, texts->at[i]);
        if (!phrase) {
            phrase = ARENA_NEW(index->arena, Phrase);
            Strings words = words_of(index->arena, texts->at[i]);
            *phrase = (Phrase){texts->at[i], strings_join(index->arena, &words, " "), 0, 0};
            map_put(index->arena, &index->by_text, texts->at[i], phrase);
            DB_RUN(index->db, "INSERT INTO phrase (rowid, words) VALUES (CAST(? AS INTEGER), ?)",
                   arena_printf(index->arena, "%zu", index->phrases.count), phrase->words);
            VEC_PUSH(index->arena, &index->phrases, phrase);
        }
        VEC_PUSH(index->arena, links, (Link){phrase, weight, quoted});
    }
}

static Links index_cause(Index *index, const Cause *cause, const Strings *names) {
    Arena *arena = index->arena;
    const RuleCase *rule_case = cause->rule_case;
    Strings symptoms = json_strings(arena, json_from_text(arena, rule_case->symptoms));
    Strings logs = json_strings(arena, json_from_text(arena, rule_case->logs));
    Strings prose = {0};
    Links links = {0};
    if (rule_case->outcome != OUTCOME_WORKS || symptoms.count > 0) {
        VEC_PUSH(arena, &prose, rule_case->summary);
        VEC_PUSH(arena, &prose, outcome_name(rule_case->outcome));
    }
    link_phrases(index, &links, &symptoms, SYMPTOM_WEIGHT, true);
    link_phrases(index, &links, &logs, NAME_WEIGHT, true);
    link_phrases(index, &links, &prose, PROSE_WEIGHT, false);
    if (names && rule_case->position >= 0) {
        link_phrases(index, &links, names, NAME_WEIGHT, false);
    }
    return links;
}

static Map names_by_feature(Engine *engine) {
    Map names = {0};
    Rows rows = DB_ROWS(engine->db, "SELECT feature, name FROM feature_name");
    for (size_t i = 0; i < rows.count; i++) {
        Strings *list = map_get(&names, row_text(rows.at[i], "feature"));
        if (!list) {
            list = ARENA_NEW(engine->arena, Strings);
            map_put(engine->arena, &names, row_text(rows.at[i], "feature"), list);
        }
        VEC_PUSH(engine->arena, list, row_text(rows.at[i], "name"));
    }
    return names;
}

static void run_terms(Index *index) {
    Strings quoted = {0};
    for (size_t i = 0; i < index->terms.count; i++) {
        VEC_PUSH(index->arena, &quoted, arena_printf(index->arena, "\"%s\"", index->terms.at[i]));
        Rows rows = DB_ROWS(index->db, "SELECT rowid FROM phrase(?)", quoted.at[i]);
        for (size_t j = 0; j < rows.count; j++) {
            index->phrases.at[row_integer(rows.at[j], "rowid")]->terms |= (uint32_t)1 << i;
        }
        /* A word that the database lacks counts for a little, so that nonsense finds nothing. */
        index->rarity[i] =
            rows.count > 0 ? log(1 + (double)index->phrases.count / (double)rows.count) : 2;
    }
    Rows ranks =
        DB_ROWS(index->db,
                "SELECT rowid, CAST(-1000 * rank AS INTEGER) AS score FROM phrase(?) ORDER BY rank",
                strings_join(index->arena, &quoted, " OR "));
    for (size_t i = 0; i < ranks.count; i++) {
        index->phrases.at[row_integer(ranks.at[i], "rowid")]->rank =
            (double)row_integer(ranks.at[i], "score") /
            (double)(row_integer(ranks.at[0], "score") + 1);
    }
}

static double coverage(const Index *index, uint32_t terms) {
    double held = 0;
    double all = 0;
    for (size_t i = 0; i < index->terms.count; i++) {
        held += terms >> i & 1 ? index->rarity[i] : 0;
        all += index->rarity[i];
    }
    return held / all;
}

/* One phrase that says it all beats the same words spread over several, and several that do beat
 * one. */
static void score(const Index *index, Cause *cause, const Links *links, double weight) {
    uint32_t terms = 0;
    double best = 0;
    double echoes = 0;
    const Link *best_link = NULL;
    for (size_t i = 0; i < links->count; i++) {
        const Link *link = &links->at[i];
        double share = coverage(index, link->phrase->terms);
        double points = link->weight * share * share * (0.7 + 0.3 * link->phrase->rank);
        terms |= link->phrase->terms;
        best_link = points > best ? link : best_link;
        best = fmax(best, points);
        echoes += link->quoted ? share * share : 0;
    }
    double share = coverage(index, terms);
    if (best_link && (share >= 0.5 || cause->score > 0)) {
        cause->score += weight * (0.75 * best + 0.25 * share * share + 0.04 * fmin(echoes, 3));
        if (!cause->matched && best_link->quoted) {
            cause->matched = best_link->phrase->text;
        }
    }
}

/* Takes the consumers' names out of the terms, unless there is nothing else. */
static Strings take_consumers(Index *index, Engine *engine) {
    Strings all = DB_COLUMN(engine->db, "SELECT id FROM consumer");
    Strings named = {0};
    Strings others = {0};
    for (size_t i = 0; i < index->terms.count; i++) {
        Strings *list = strings_contain(&all, index->terms.at[i]) ? &named : &others;
        VEC_PUSH(index->arena, list, index->terms.at[i]);
    }
    index->terms = others.count > 0 ? others : index->terms;
    return named;
}

bool causes_match_words(Engine *engine, const Causes *causes, const char *text, double weight,
                        Error *error) {
    Arena *arena = engine->arena;
    Index index = {.arena = arena, .terms = terms_of(arena, text)};
    if (index.terms.count == 0) {
        return true;
    }
    if (!db_open_memory(&index.db, arena, error)) {
        return false;
    }
    Strings consumers = take_consumers(&index, engine);
    Map names = names_by_feature(engine);
    Links *links = ARENA_ARRAY(arena, Links, causes->count);
    db_script(index.db, "CREATE VIRTUAL TABLE phrase USING fts5 "
                        "(words, content = '', tokenize = 'porter ascii'); BEGIN");
    for (size_t i = 0; i < causes->count; i++) {
        const Cause *cause = causes->at[i];
        if (consumers.count == 0 || strings_contain(&consumers, cause->consumer)) {
            links[i] = index_cause(&index, cause, map_get(&names, cause->feature->id));
        }
    }
    db_script(index.db, "COMMIT");
    run_terms(&index);
    for (size_t i = 0; i < causes->count; i++) {
        score(&index, causes->at[i], &links[i], weight);
    }
    return db_check(index.db, error) || FAIL_IN(error, "search needs an SQLite with FTS5");
}
