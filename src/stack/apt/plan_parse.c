#include <string.h>

#include "base/str.h"
#include "stack/apt/plan.h"

#define DIGITS "0123456789"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz" DIGITS "+-."
#define VERSION_CHARACTERS NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ:~"

typedef struct {
    Arena *arena;
    const char *at;
} Scanner;

static bool skip(Scanner *scanner, const char *text) {
    bool found = str_starts(scanner->at, text);
    scanner->at += found ? strlen(text) : 0;
    return found;
}

/* NULL for an empty run. */
static const char *take(Scanner *scanner, const char *characters) {
    const char *start = scanner->at;
    scanner->at += strspn(start, characters);
    return scanner->at > start ? arena_strndup(scanner->arena, start, (size_t)(scanner->at - start))
                               : NULL;
}

static bool take_version(const char **out, Scanner *scanner) {
    *out = take(scanner, VERSION_CHARACTERS);
    return *out != NULL;
}

static bool take_name(AptStep *step, Scanner *scanner) {
    step->name = take(scanner, NAME_CHARACTERS);
    step->architecture = skip(scanner, ":") ? take(scanner, NAME_CHARACTERS) : NULL;
    return step->name != NULL;
}

/* "NAME [OLD] (NEW ORIGINS [ARCH])" after Inst, and "NAME [OLD]" after Remv and Purg. */
static bool read_simulated(AptStep *step, Scanner *scanner, bool installs) {
    if (!take_name(step, scanner) ||
        (skip(scanner, " [") && !(take_version(&step->from, scanner) && skip(scanner, "]")))) {
        /* Purging what is already removed has no version. */
        return step->name && !installs && !step->from;
    }
    return !installs ||
           (skip(scanner, " (") && take_version(&step->to, scanner) && strchr(scanner->at, ')'));
}

/* "NAME/SUITES NEW ARCH [upgradable from: OLD]". Languages put OLD anywhere in the brackets. Under
 * the suite "now", as --installed prints it, the two versions change places. */
static bool read_listed(AptStep *step, Scanner *scanner) {
    if (!take_name(step, scanner) || !skip(scanner, "/")) {
        return false;
    }
    size_t length = strcspn(scanner->at, " ");
    const char *suites = arena_printf(scanner->arena, ",%.*s", (int)length, scanner->at);
    bool installed = str_ends(suites, ",now");
    scanner->at += length;
    if (!skip(scanner, " ") || !take_version(installed ? &step->from : &step->to, scanner) ||
        !skip(scanner, " ")) {
        return false;
    }
    step->architecture = take(scanner, NAME_CHARACTERS);
    if (!skip(scanner, " [")) {
        return false;
    }
    scanner->at += strcspn(scanner->at, DIGITS "]");
    return take_version(installed ? &step->to : &step->from, scanner) && strchr(scanner->at, ']');
}

static bool starts_like_a_listing(Arena *arena, const char *line) {
    Scanner scanner = {arena, line};
    const char *space = strchr(line, ' ');
    return take(&scanner, NAME_CHARACTERS) && skip(&scanner, "/") && space && space[1] &&
           strchr(DIGITS, space[1]) && !strchr(line, ']');
}

typedef enum { ADDS, REMOVES, MOVES, KEEPS } Action;

/* "NAME:ARCH (A, B), NAME:ARCH (A)" */
static bool read_logged(AptRun *run, Scanner *scanner, Action action) {
    do {
        AptStep step = {0};
        const char *first = NULL;
        const char *second = NULL;
        if (!take_name(&step, scanner) || !skip(scanner, " (")) {
            return false;
        }
        /* A purge of what was already removed is logged with no version. */
        bool versioned = take_version(&first, scanner);
        if ((skip(scanner, ", ") && !take_version(&second, scanner)) || !skip(scanner, ")") ||
            (action == MOVES && !second) || (!versioned && action != REMOVES)) {
            return false;
        }
        step.from = action == ADDS ? NULL : first;
        step.to = action == REMOVES ? NULL : action == MOVES ? second : first;
        VEC_PUSH(scanner->arena, &run->steps, step);
    } while (skip(scanner, ", "));
    return *scanner->at == '\0';
}

static bool read_history_line(AptRun *run, Scanner *scanner, bool *failed) {
    static const struct {
        const char *field;
        Action action;
    } lists[] = {{"Install: ", ADDS},    {"Reinstall: ", KEEPS}, {"Upgrade: ", MOVES},
                 {"Downgrade: ", MOVES}, {"Remove: ", REMOVES},  {"Purge: ", REMOVES}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (skip(scanner, lists[i].field)) {
            return read_logged(run, scanner, lists[i].action);
        }
    }
    if (skip(scanner, "Commandline: ")) {
        run->command = scanner->at;
    }
    *failed = *failed || skip(scanner, "Error: ");
    if (skip(scanner, "End-Date: ")) {
        run->unfinished = *failed;
    }
    return true;
}

static bool broken_line(const Strings *lines, size_t index, Error *error) {
    return FAIL(error, "line %zu is damaged or cut short: %.100s", index + 1, lines->at[index]);
}

static int earlier_run(const void *a, const void *b) {
    return strcmp(((const AptRun *)a)->date, ((const AptRun *)b)->date);
}

static const char *tidy_date(Arena *arena, const char *text) {
    size_t day = strcspn(text, " ");
    return arena_printf(arena, "%.*s %s", (int)day, text, str_trim(arena, text + day));
}

static bool parse_history(AptPlan *out, Arena *arena, const Strings *lines, Error *error) {
    bool failed = false;
    for (size_t i = 0; i < lines->count; i++) {
        Scanner scanner = {arena, lines->at[i]};
        if (skip(&scanner, "Start-Date: ")) {
            VEC_PUSH(arena, &out->runs,
                     (AptRun){.date = tidy_date(arena, scanner.at), .unfinished = true});
            failed = false;
        } else if (out->runs.count > 0 &&
                   !read_history_line(&out->runs.at[out->runs.count - 1], &scanner, &failed)) {
            return broken_line(lines, i, error);
        }
    }
    /* Rotated logs are often joined newest first. */
    VEC_SORT(&out->runs, earlier_run);
    return true;
}

/* apt's count of what it will upgrade, install, remove and leave, with the first three at zero. */
static bool counts_nothing(const char *line) {
    size_t numbers = 0;
    for (const char *at = strpbrk(line, DIGITS); at;
         at = strpbrk(at + strspn(at, DIGITS), DIGITS)) {
        if (numbers++ < 3 && (*at != '0' || strspn(at, DIGITS) > 1 || at[1] == '.')) {
            return false;
        }
    }
    return numbers == 4;
}

/* With nothing to do, all that apt prints is translated, so only its shape can be told: the counts
 * of a simulation, or the lone "Listing..." of a list. */
static bool is_idle(AptPlan *out, const Strings *lines) {
    size_t others = 0;
    bool heading = false;
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->at[i];
        if (counts_nothing(line)) {
            return true;
        }
        if (line[0] && !str_starts(line, "WARNING: ")) {
            others++;
            heading = strstr(line, "...") || strstr(line, "\xe2\x80\xa6");
        }
    }
    out->format = APT_LIST;
    return others == 1 && heading;
}

static bool parse_output(AptPlan *out, Arena *arena, const Strings *lines, Error *error) {
    AptRun run = {0};
    for (size_t i = 0; i < lines->count; i++) {
        Scanner scanner = {arena, lines->at[i]};
        AptStep step = {0};
        bool installs = skip(&scanner, "Inst ");
        if (installs || skip(&scanner, "Remv ") || skip(&scanner, "Purg ")) {
            if (!read_simulated(&step, &scanner, installs)) {
                return broken_line(lines, i, error);
            }
            /* Here a name has an architecture only if that is foreign. */
            step.name = step.architecture ? "" : step.name;
            step.architecture = NULL;
            VEC_PUSH(arena, &run.steps, step);
        } else if (read_listed(&step, &scanner)) {
            out->format = APT_LIST;
            VEC_PUSH(arena, &run.steps, step);
        } else if (starts_like_a_listing(arena, lines->at[i])) {
            return broken_line(lines, i, error);
        } else if (str_starts(lines->at[i], "E: ")) {
            return FAIL(error, "it holds an error of apt's: %.300s", lines->at[i] + strlen("E: "));
        }
    }
    VEC_PUSH(arena, &out->runs, run);
    return run.steps.count > 0 || is_idle(out, lines) ||
           FAIL(error,
                "it is not the output of 'apt-get -s upgrade' or of 'apt list --upgradable', "
                "nor a history.log");
}

/* As a terminal would have shown it: without colours, or what a carriage return overwrote. */
static const char *shown_line(Arena *arena, const char *line) {
    line = str_trim(arena, line);
    const char *last_return = strrchr(line, '\r');
    Buf shown = buf_new(arena);
    for (const char *at = last_return ? last_return + 1 : line; *at;) {
        size_t plain = strcspn(at, "\033");
        buf_append(&shown, at, plain);
        at += plain;
        at += *at ? 1 + strspn(at + 1, "[;" DIGITS) : 0;
        at += *at != '\0';
    }
    return shown.data;
}

bool apt_plan_parse(AptPlan *out, Arena *arena, const char *text, Error *error) {
    static const char mark[] = "\xef\xbb\xbf";
    *out = (AptPlan){.format = APT_SIMULATION};
    Strings lines = strings_split(arena, str_starts(text, mark) ? text + strlen(mark) : text, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        lines.at[i] = shown_line(arena, lines.at[i]);
        out->format = str_starts(lines.at[i], "Start-Date: ") ? APT_HISTORY : out->format;
    }
    return (out->format == APT_HISTORY ? parse_history : parse_output)(out, arena, &lines, error);
}
