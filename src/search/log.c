#include <math.h>
#include <string.h>

#include "base/json.h"
#include "search/cause.h"

/* Keeps a huge line from being scanned once for each pattern. */
enum { LONGEST_PIECE = 255, LONGEST_LINE = 8192 };

typedef struct {
    const char *text;
    Causes causes;
    const char *line; /* the first that holds it */
} Pattern;

typedef VEC(Pattern *) Patterns;

bool log_line_matches(const char *pattern, const char *line) {
    while (line && *(pattern += strspn(pattern, "*"))) {
        char piece[LONGEST_PIECE + 1] = {0};
        size_t length = strcspn(pattern, "*");
        length = length < LONGEST_PIECE ? length : LONGEST_PIECE;
        memcpy(piece, pattern, length);
        pattern += length;
        line = strcasestr(line, piece);
        line = line ? line + length : NULL;
    }
    return line != NULL;
}

static Patterns patterns_of(Arena *arena, const Causes *causes) {
    Patterns patterns = {0};
    Map by_text = {0};
    for (size_t i = 0; i < causes->count; i++) {
        Strings logs = json_strings(arena, json_from_text(arena, causes->at[i]->rule_case->logs));
        for (size_t j = 0; j < logs.count; j++) {
            Pattern *pattern = map_get(&by_text, logs.at[j]);
            if (!pattern) {
                pattern = ARENA_NEW(arena, Pattern);
                pattern->text = logs.at[j];
                map_put(arena, &by_text, logs.at[j], pattern);
                VEC_PUSH(arena, &patterns, pattern);
            }
            VEC_PUSH(arena, &pattern->causes, causes->at[i]);
        }
    }
    return patterns;
}

static void scan(Arena *arena, const Patterns *patterns, const char *text) {
    char line[LONGEST_LINE + 1];
    while (*(text += strspn(text, "\r\n"))) {
        size_t length = strcspn(text, "\r\n");
        size_t kept = length < LONGEST_LINE ? length : LONGEST_LINE;
        memcpy(line, text, kept);
        line[kept] = '\0';
        text += length;
        for (size_t i = 0; i < patterns->count; i++) {
            if (!patterns->at[i]->line && log_line_matches(patterns->at[i]->text, line)) {
                patterns->at[i]->line = arena_strdup(arena, line);
            }
        }
    }
}

/* Whether the line names a file whose extension is a word of the feature's id, as .ktx2 is. */
static bool names_its_format(Arena *arena, const Feature *feature, const char *line) {
    const char *name = strchr(feature->id, '.');
    Strings words = strings_split(arena, name ? name + 1 : "", '-');
    return words.at[0][0] && strcasestr(line, arena_printf(arena, ".%s", words.at[0])) != NULL;
}

/* A long pattern that few causes share says the most. */
static double telling(const Pattern *pattern) {
    return sqrt((double)strlen(pattern->text) / (double)pattern->causes.count);
}

static int most_telling_first(const void *a, const void *b) {
    double one = telling(*(Pattern *const *)a);
    double other = telling(*(Pattern *const *)b);
    return (other > one) - (other < one);
}

bool causes_match_log(Arena *arena, const Causes *causes, const char *text) {
    Patterns patterns = patterns_of(arena, causes);
    scan(arena, &patterns, text);
    VEC_SORT(&patterns, most_telling_first);
    bool any = false;
    for (size_t i = 0; i < patterns.count; i++) {
        const Pattern *pattern = patterns.at[i];
        for (size_t j = 0; pattern->line && j < pattern->causes.count; j++) {
            Cause *cause = pattern->causes.at[j];
            cause->score += telling(pattern) *
                            (names_its_format(arena, cause->feature, pattern->line) ? 1.5 : 1);
            cause->matched = cause->matched ? cause->matched : pattern->text;
            any = true;
        }
    }
    return any;
}
