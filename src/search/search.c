#include "search/search.h"

#include <math.h>
#include <string.h>

#include "base/str.h"

/* A text of more lines than this is a log, whose other words are noise. */
enum { MOST_LINES_OF_WORDS = 3, MOST_BYTES_OF_WORDS = 4096 };

/* What a cause needs to be listed, as a share of the best score. */
#define LEAST_SHARE 0.6
#define LEAST_SHARE_OF_LOG 0.15

static const Strings *files_of(Arena *arena, const SearchQuery *query, const Feature *feature,
                               const char *consumer) {
    return query->usage ? usage_files(arena, query->usage, feature->id, consumer) : NULL;
}

/* A consumer's preamble is in every rule, and is taken from the first that could be in question. */
static void add_causes(Causes *causes, Engine *engine, const SearchQuery *query,
                       const char *consumer) {
    Features features = features_all(engine);
    bool has_preamble = false;
    for (size_t i = 0; i < features.count; i++) {
        const Rule *rule = rule_get(engine, features.at[i]->id, consumer);
        bool takes_preamble =
            !has_preamble && rule->cases.count > 0 && str_eq(features.at[i]->group, "container") &&
            (!query->usage || files_of(engine->arena, query, features.at[i], consumer));
        has_preamble = has_preamble || takes_preamble;
        for (size_t j = 0; j < rule->cases.count; j++) {
            const RuleCase *rule_case = &rule->cases.at[j];
            if (rule_case->outcome != OUTCOME_UNKNOWN &&
                (rule_case->position >= 0 || takes_preamble)) {
                Cause *cause = ARENA_NEW(engine->arena, Cause);
                *cause = (Cause){features.at[i], consumer, .rule_case = rule_case};
                VEC_PUSH(engine->arena, causes, cause);
            }
        }
    }
}

static bool may_be_answer(const Verdict *verdict, const RuleCase *rule_case) {
    if (verdict->outcome != OUTCOME_UNKNOWN) {
        return verdict->rule_case ? verdict->rule_case == rule_case
                                  : verdict->outcome == rule_case->outcome;
    }
    for (size_t i = 0; i < verdict->candidates.count; i++) {
        const RuleCase *candidate = verdict->candidates.at[i].rule_case;
        if (!candidate || candidate == rule_case) {
            return true;
        }
    }
    return verdict->candidates.count == 0;
}

static bool is_harmless(const Cause *cause) {
    return cause->rule_case->outcome == OUTCOME_WORKS && !cause->rule_case->symptoms;
}

/* Places it on the targets, and says whether the query leaves it in. */
static bool weigh(Cause *cause, Engine *engine, const SearchQuery *query) {
    for (size_t i = 0; i < query->targets->count; i++) {
        const Target *target = &query->targets->at[i];
        const Verdict *verdict =
            str_eq(target->consumer, cause->consumer)
                ? verdict_of(engine, cause->feature, cause->consumer, target->stack)
                : NULL;
        if (verdict && may_be_answer(verdict, cause->rule_case)) {
            VEC_PUSH(engine->arena, &cause->verdicts, verdict);
        }
    }
    bool current = cause->verdicts.count > 0;
    /* What someone has reported is more often met than what was only read in source. */
    bool reported =
        DB_VALUE(engine->db,
                 "SELECT 1 FROM claim WHERE feature = ? AND consumer = ? AND outcome <> 'works'",
                 cause->feature->id, cause->consumer) != NULL;
    cause->score *=
        (current ? 1.1 : 1) * (reported ? 1.08 : 1) * (1 + 0.02 * (int)cause->rule_case->severity);
    bool narrowed = query->only_on_targets || query->usage;
    return (current || !query->only_on_targets) && !(narrowed && is_harmless(cause)) &&
           (!query->usage || files_of(engine->arena, query, cause->feature, cause->consumer));
}

static int best_first(const void *a, const void *b) {
    double one = (*(Cause *const *)a)->score;
    double other = (*(Cause *const *)b)->score;
    return (other > one) - (other < one);
}

static void add_to_result(Search *search, Arena *arena, const SearchQuery *query, Cause *cause) {
    size_t i = 0;
    while (i < search->results.count &&
           search->results.at[i].causes.at[0]->feature != cause->feature) {
        i++;
    }
    if (i == search->results.count) {
        VEC_PUSH(arena, &search->results, (SearchResult){0});
    } else if (is_harmless(cause)) {
        return;
    }
    SearchResult *result = &search->results.at[i];
    VEC_PUSH(arena, &result->causes, cause);
    const Strings *files = files_of(arena, query, cause->feature, cause->consumer);
    Map listed = {0};
    for (size_t j = 0; j < result->files.count; j++) {
        map_put(arena, &listed, result->files.at[j], cause);
    }
    for (size_t j = 0; files && j < files->count; j++) {
        if (!map_get(&listed, files->at[j])) {
            VEC_PUSH(arena, &result->files, files->at[j]);
        }
    }
}

static void gather(Search *search, Engine *engine, const SearchQuery *query, const Causes *causes) {
    Arena *arena = engine->arena;
    double best = 0;
    for (size_t i = 0; i < causes->count; i++) {
        best = fmax(best, causes->at[i]->score);
    }
    double least = best * (search->by_log ? LEAST_SHARE_OF_LOG : LEAST_SHARE);
    Causes kept = {0};
    Strings dropped = {0};
    for (size_t i = 0; i < causes->count; i++) {
        Cause *cause = causes->at[i];
        if (cause->score <= least) {
            continue;
        }
        if (weigh(cause, engine, query)) {
            VEC_PUSH(arena, &kept, cause);
        } else {
            strings_add_once(arena, &dropped, cause->feature->id);
        }
    }
    VEC_SORT(&kept, best_first);
    for (size_t i = 0; i < kept.count; i++) {
        add_to_result(search, arena, query, kept.at[i]);
    }
    search->ruled_out = dropped.count;
    for (size_t i = 0; i < search->results.count; i++) {
        search->ruled_out -=
            strings_contain(&dropped, search->results.at[i].causes.at[0]->feature->id);
    }
}

bool search_run(Search *out, Engine *engine, const SearchQuery *query, Error *error) {
    Arena *arena = engine->arena;
    Causes causes = {0};
    for (size_t i = 0; i < query->consumers->count; i++) {
        add_causes(&causes, engine, query, query->consumers->at[i]);
    }
    *out = (Search){.by_log = causes_match_log(arena, &causes, query->text)};
    bool brief =
        strlen(query->text) <= MOST_BYTES_OF_WORDS &&
        strings_split(arena, str_trim(arena, query->text), '\n').count <= MOST_LINES_OF_WORDS;
    if (brief && !causes_match_words(engine, &causes, query->text, out->by_log ? 0.5 : 1, error)) {
        return false;
    }
    gather(out, engine, query, &causes);
    return true;
}
