#include "base/str.h"
#include "report/change_text.h"
#include "report/data_age.h"
#include "report/diff_report.h"
#include "stack/consumer.h"

enum { FEW_CHANGES = 8, MOST_FLIPS = 5, SUMMARY_CHANGES = 8 };

static void add_count(Arena *arena, Strings *parts, size_t count, const char *one,
                      const char *several) {
    if (count > 0) {
        VEC_PUSH(arena, parts, arena_printf(arena, "%zu %s", count, count == 1 ? one : several));
    }
}

static const char *answer_of(const DiffReport *report) {
    Arena *arena = report->engine->arena;
    const Diff *diff = &report->diff;
    Strings parts = {0};
    for (size_t i = 0; i < report->lost.count; i++) {
        VEC_PUSH(arena, &parts, arena_printf(arena, "%s is gone", report->lost.at[i]));
    }
    const Changes *changes = &diff->changes;
    add_count(arena, &parts, changes_of_kind(changes, CHANGE_REGRESSION), "regression",
              "regressions");
    add_count(arena, &parts, changes_of_kind(changes, CHANGE_FIX), "fix", "fixes");
    add_count(arena, &parts, changes_of_kind(changes, CHANGE_OTHER), "other change",
              "other changes");
    add_count(arena, &parts, diff->probable.count, "probable change", "probable changes");
    add_count(arena, &parts, diff->unsettled.count, "answer that cannot be compared",
              "answers that cannot be compared");
    const char *subject = report->subject ? arena_printf(arena, " for %s", report->subject) : "";
    if (parts.count > 0) {
        return arena_printf(arena, "%s%s", strings_join(arena, &parts, ", "), subject);
    }
    if (diff_is_uncertain(diff) || report->doubts.count > 0) {
        return arena_printf(arena, "no known change%s, but one cannot be ruled out", subject);
    }
    return diff->moves.count == 0 ? "the same library versions, so no known change"
                                  : arena_printf(arena, "no known change%s", subject);
}

static void put_lines(Term *term, const Strings *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        term_line(term, 2, STYLE_PLAIN, "%s", lines->at[i]);
    }
}

static void put_head(Term *term, const DiffReport *report) {
    const Moves *moves = &report->diff.moves;
    term_line(term, 0, STYLE_BOLD, "%s: %s", report->title, answer_of(report));
    size_t widest = 0;
    for (size_t i = 0; i < moves->count; i++) {
        size_t width = term_columns(report->engine->arena, moves->at[i].component);
        widest = width > widest ? width : widest;
    }
    for (size_t i = 0; i < moves->count; i++) {
        const Move *move = &moves->at[i];
        term_pad(term, 2);
        term_put(term, STYLE_PLAIN, "%s", move->component);
        term_pad(term, widest + 4);
        term_put(term, STYLE_PLAIN, "%s -> %s", move->from ? move->from : "none",
                 move->to ? move->to : "none");
        term_newline(term);
    }
}

static void put_context(Term *term, const DiffReport *report) {
    Arena *arena = report->engine->arena;
    const Diff *diff = &report->diff;
    Strings same = {0};
    for (size_t i = 0; i < diff->after->settings.count; i++) {
        const Setting *setting = &diff->after->settings.at[i];
        if (str_eq(stack_get(diff->before, setting->name), setting->value)) {
            VEC_PUSH(arena, &same, arena_printf(arena, "%s %s", setting->name, setting->value));
        }
    }
    if (same.count > 0) {
        term_line(term, 2, STYLE_DIM, "On both sides: %s", strings_join(arena, &same, ", "));
    }
    if (report->gained.count > 0) {
        term_line(term, 2, STYLE_PLAIN, "Only the new stack has %s, so that is not compared.",
                  strings_list(arena, &report->gained, "and"));
    }
    put_lines(term, &report->notes);
}

static void put_title(Term *term, const char *title) {
    term_newline(term);
    term_line(term, 0, STYLE_BOLD, "%s", title);
}

static void put_section(Term *term, const DiffReport *report, const char *title,
                        const Changes *changes, ChangeDetail detail) {
    if (changes->count > 0) {
        put_title(term, title);
        changes_text(term, report->engine, changes, detail);
    }
}

static size_t shown_of(const DiffReport *report, size_t count, size_t most) {
    return report->verbose || count <= most ? count : most - 1;
}

static void put_rest(Term *term, size_t count) {
    if (count > 0) {
        term_line(term, 2, STYLE_DIM, "and %zu more (--verbose lists them)", count);
    }
}

static void put_changes(Term *term, const DiffReport *report, ChangeDetail detail) {
    static const char *const titles[] = {
        [CHANGE_REGRESSION] = "Regressions",
        [CHANGE_FIX] = "Fixes",
        [CHANGE_OTHER] = "Other changes",
    };
    const Diff *diff = &report->diff;
    size_t start = 0;
    for (size_t kind = 0; diff->changes.count > 0 && kind < COUNT_OF(titles); kind++) {
        size_t count = changes_of_kind(&diff->changes, (ChangeKind)kind);
        put_section(term, report, titles[kind], &(Changes){diff->changes.at + start, count, 0},
                    detail);
        start += count;
    }
    put_section(term, report, "Probable changes, going by the later code on the same release line",
                &diff->probable, detail);
    Changes unsettled = diff->unsettled;
    unsettled.count = shown_of(report, unsettled.count, FEW_CHANGES);
    put_section(term, report, "Unknown on one side or both", &unsettled,
                detail == DETAIL_ALL ? detail : DETAIL_CAUSE);
    put_rest(term, diff->unsettled.count - unsettled.count);
}

static void put_flips(Term *term, const DiffReport *report) {
    const Flips *flips = &report->diff.flips;
    if (flips->count == 0) {
        return;
    }
    put_title(term, report->diff.unindexed.count > 0
                        ? "Changed or probably changed in the code, with no answer moved"
                        : "Changed in the code, with no answer moved");
    size_t shown = shown_of(report, flips->count, MOST_FLIPS);
    for (size_t i = 0; i < shown; i++) {
        term_pad(term, 2);
        term_wrap(
            term, 4, STYLE_PLAIN, "%s",
            flip_text(report->engine, &flips->at[i], report->verbose ? DETAIL_ALL : DETAIL_REMEDY));
        term_newline(term);
    }
    put_rest(term, flips->count - shown);
}

static const char *unindexed_text(Arena *arena, const Placement *placement) {
    if (placement->kind == PLACED_NOWHERE) {
        return placement->reason;
    }
    if (placement->kind == PLACED_COARSELY) {
        return arena_printf(arena, "%s %s names no one release; give all three numbers.",
                            placement->component, placement->version);
    }
    return arena_printf(arena, "%s %s is not indexed; it is judged by %s%s%s.",
                        placement->component, placement->version, placement->releases.at[0],
                        placement->next ? " and " : "",
                        placement->next ? release_title(arena, placement->next) : "");
}

/* One sentence for each release, with its scopes. */
static void add_unreviewed(Arena *arena, Strings *lines, const Diff *diff) {
    for (size_t i = 0; i < diff->unreviewed.count; i++) {
        const Unreviewed *one = &diff->unreviewed.at[i];
        Strings scopes = {0};
        for (size_t j = 0; j < diff->unreviewed.count; j++) {
            const Unreviewed *other = &diff->unreviewed.at[j];
            if (str_eq(other->move.component, one->move.component) &&
                str_eq(other->release, one->release)) {
                strings_add_once(arena, &scopes, other->scope);
            }
        }
        strings_add_once(arena, lines,
                         arena_printf(arena, "%s %s has changes that nobody has reviewed, in %s.",
                                      one->move.component, release_title(arena, one->release),
                                      strings_list(arena, &scopes, "and")));
    }
}

static void put_doubts(Term *term, const DiffReport *report) {
    Arena *arena = report->engine->arena;
    const Diff *diff = &report->diff;
    Strings lines = {0};
    Strings commands = {0};
    for (size_t i = 0; i < report->doubts.count; i++) {
        VEC_PUSH(arena, &lines, report->doubts.at[i]);
    }
    for (size_t i = 0; i < diff->unindexed.count; i++) {
        VEC_PUSH(arena, &lines, unindexed_text(arena, diff->unindexed.at[i]));
        const char *command = diff_settling_command(report->engine, diff->unindexed.at[i]);
        if (command) {
            strings_add_once(arena, &commands, command);
        }
    }
    add_unreviewed(arena, &lines, diff);
    size_t weak = diff_unchanged_below(diff, report->min_evidence);
    if (weak > 0) {
        VEC_PUSH(arena, &lines,
                 arena_printf(arena, "Evidence below %s for %zu answer%s that seem%s to stay.",
                              evidence_name(report->min_evidence), weak, str_plural(weak),
                              weak == 1 ? "s" : ""));
    }
    if (lines.count > 0) {
        put_title(term, "Not settled");
        put_lines(term, &lines);
    }
    if (commands.count > 0) {
        term_line(term, 2, STYLE_PLAIN, "To settle it:");
    }
    for (size_t i = 0; i < commands.count; i++) {
        term_line(term, 4, STYLE_CYAN, "%s", commands.at[i]);
    }
}

const char *diff_settling_command(Engine *engine, const Placement *placement) {
    if (!placement->version) {
        /* The version is in a vendor package's tags, and then the release needs indexing. */
        return "caniload import";
    }
    bool has_source = component_has_source(engine->db, placement->component);
    return has_source && placement->kind != PLACED_COARSELY
               ? arena_printf(engine->arena, "caniload import source %s", placement->component)
               : NULL;
}

void diff_report_text(Term *term, const DiffReport *report) {
    const Diff *diff = &report->diff;
    bool many = diff->changes.count + diff->probable.count > FEW_CHANGES;
    put_head(term, report);
    put_context(term, report);
    put_changes(term, report, report->verbose ? DETAIL_ALL : many ? DETAIL_CAUSE : DETAIL_REMEDY);
    put_flips(term, report);
    put_doubts(term, report);
    if (many && !report->verbose) {
        term_newline(term);
        term_line(term, 0, STYLE_DIM, "%s--verbose adds causes and remedies.",
                  report->subject ? "" : "--for PATH keeps what touches your own models; ");
    }
    data_age_text(term, report->engine->db,
                  (Stacks){(const Stack *[]){diff->before, diff->after}, 2, 0});
}

void diff_report_summary(Term *term, const DiffReport *report) {
    const Changes *lists[] = {&report->diff.changes, &report->diff.probable};
    const char *const titles[] = {"Changes:", "Probable changes:"};
    put_head(term, report);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        size_t shown = lists[i]->count < SUMMARY_CHANGES ? lists[i]->count : SUMMARY_CHANGES;
        if (shown > 0) {
            term_line(term, 0, STYLE_PLAIN, "%s", titles[i]);
        }
        changes_text(term, report->engine, &(Changes){lists[i]->at, shown, 0}, DETAIL_LINE);
        if (shown < lists[i]->count) {
            term_line(term, 2, STYLE_DIM, "and %zu more", lists[i]->count - shown);
        }
    }
    put_lines(term, &report->doubts);
    for (size_t i = 0; i < report->diff.unindexed.count; i++) {
        term_line(term, 2, STYLE_PLAIN, "%s",
                  unindexed_text(report->engine->arena, report->diff.unindexed.at[i]));
    }
}
