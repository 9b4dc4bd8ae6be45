#include "publish/table/layout.h"

#include <string.h>

#include "base/digest.h"
#include "base/str.h"
#include "publish/table/wording.h"
#include "verdict/history.h"

#define NOTHING "\xe2\x80\x93" /* an en dash */

typedef struct {
    const Sheet *sheet;
    const Layout *layout;
    Db *db;
    Arena *arena;
    Document *document;
} Page;

static Phrase plain(const Page *page, const char *text) {
    Phrase phrase = {0};
    phrase_add(page->document, &phrase, PIECE_TEXT, text);
    return phrase;
}

static Phrase *add_text(const Page *page, Block *block, const char *text) {
    return block_add(page->document, block, PIECE_TEXT, text ? text : NOTHING);
}

static Block *add_titled(const Page *page, BlockKind kind, const char *caption) {
    add_text(page, document_add(page->document, BLOCK_CAPTION), caption);
    return document_add(page->document, kind);
}

static void add_feature_cell(const Page *page, Block *grid, const Feature *feature) {
    Phrase *cell = add_text(page, grid, feature->title);
    if (feature->field) {
        phrase_add(page->document, cell, PIECE_TEXT, ", ");
        phrase_add(page->document, cell, PIECE_CODE, feature->field);
    }
}

static void add_remedy(const Page *page, Phrase *phrase, const char *remedy) {
    phrase_add(page->document, phrase, PIECE_TEXT, phrase->count > 0 ? " Fix: " : "Fix: ");
    Strings pieces = prose_pieces(page->arena, remedy);
    for (size_t i = 0; i < pieces.count; i++) {
        phrase_add(page->document, phrase, i % 2 ? PIECE_CODE : PIECE_TEXT, pieces.at[i]);
    }
}

/* The tag, and why it is no stronger. */
static void add_evidence(const Page *page, Phrase *cell, const Verdict *verdict) {
    phrase_add(page->document, cell, PIECE_TAG, evidence_name(verdict->evidence));
    for (size_t i = 0; i < verdict->notes.count; i++) {
        phrase_add_note(page->document, cell, plain(page, verdict->notes.at[i]));
    }
    Evidence least = page->layout->min_evidence;
    if (verdict->evidence < least) {
        const char *note = arena_printf(
            page->arena, "The evidence is below %s, the least that this table asks for.",
            evidence_name(least));
        phrase_add_note(page->document, cell, plain(page, note));
    }
}

/* `works` speaks for itself, unless it is a different answer on another stack. */
static bool needs_telling(const SheetRow *row, const Verdict *verdict) {
    for (size_t i = 0; i < row->verdicts.count; i++) {
        const Verdict *other = row->verdicts.at[i];
        if (str_eq(other->consumer, verdict->consumer) && other->outcome == OUTCOME_WORKS &&
            !verdicts_agree(other, verdict)) {
            return true;
        }
    }
    return verdict->outcome != OUTCOME_WORKS;
}

static void add_matrix_cell(const Page *page, Block *grid, const SheetRow *row,
                            const Verdict *verdict) {
    Phrase *cell = add_text(page, grid, verdict_word(verdict));
    if (needs_telling(row, verdict)) {
        Phrase note = plain(page, verdict->summary);
        if (verdict_advice(verdict)) {
            add_remedy(page, &note, verdict->remedy);
        }
        phrase_add_note(page->document, cell, note);
    }
    if (verdict_applies(verdict)) {
        phrase_add(page->document, cell, PIECE_TEXT, " ");
        add_evidence(page, cell, verdict);
    }
}

static const char *target_title(const Page *page, const Target *target) {
    const char *consumer = consumer_get(page->db, target->consumer).title;
    return targets_only_stack(&page->sheet->targets) || target->stack->settings.count == 0
               ? consumer
               : arena_printf(page->arena, "%s on %s", consumer, target->stack->name);
}

static void add_matrix(const Page *page, const Section *section) {
    const Targets *targets = &page->sheet->targets;
    Block *grid = add_titled(page, BLOCK_GRID, capitalized(page->arena, section->group));
    add_text(page, grid, "glTF feature");
    for (size_t i = 0; i < targets->count; i++) {
        add_text(page, grid, target_title(page, &targets->at[i]));
    }
    grid->columns = grid->phrases.count;
    for (size_t i = 0; i < section->rows.count; i++) {
        const SheetRow *row = &section->rows.at[i];
        add_feature_cell(page, grid, row->feature);
        for (size_t j = 0; j < targets->count; j++) {
            add_matrix_cell(page, grid, row, row->verdicts.at[j]);
        }
    }
}

/* The components that have something to say in at least half of the rows. */
static Strings stage_columns(const Page *page, const Section *section, size_t target) {
    Strings components =
        consumer_components(page->db, page->sheet->targets.at[target].consumer, false);
    Strings columns = {0};
    for (size_t i = 0; i < components.count; i++) {
        size_t filled = 0;
        for (size_t j = 0; j < section->rows.count; j++) {
            filled += verdict_stage(page->arena, section->rows.at[j].verdicts.at[target],
                                    components.at[i]) != NULL;
        }
        if (2 * filled >= section->rows.count) {
            VEC_PUSH(page->arena, &columns, components.at[i]);
        }
    }
    return columns;
}

static void add_result_cells(const Page *page, Block *grid, const Verdict *verdict) {
    Phrase *cell = block_add(page->document, grid, PIECE_STRONG, verdict_word(verdict));
    phrase_add(page->document, cell, PIECE_TEXT,
               arena_printf(page->arena, ": %s", verdict->summary));
    if (verdict_advice(verdict)) {
        Phrase note = {0};
        add_remedy(page, &note, verdict->remedy);
        phrase_add_note(page->document, cell, note);
    }
    if (verdict_applies(verdict)) {
        add_evidence(page, add_text(page, grid, ""), verdict);
    } else {
        add_text(page, grid, NULL);
    }
}

static void add_detail(const Page *page, const Section *section, size_t target) {
    Strings stages = stage_columns(page, section, target);
    Block *grid =
        add_titled(page, BLOCK_GRID,
                   arena_printf(page->arena, "%s, in %s", capitalized(page->arena, section->group),
                                target_title(page, &page->sheet->targets.at[target])));
    add_text(page, grid, "glTF feature");
    for (size_t i = 0; i < stages.count; i++) {
        add_text(page, grid, arena_printf(page->arena, "In %s", stages.at[i]));
    }
    add_text(page, grid, "Result");
    add_text(page, grid, "Evidence");
    grid->columns = grid->phrases.count;
    for (size_t i = 0; i < section->rows.count; i++) {
        const Verdict *verdict = section->rows.at[i].verdicts.at[target];
        add_feature_cell(page, grid, verdict->feature);
        for (size_t j = 0; j < stages.count; j++) {
            add_text(page, grid, verdict_stage(page->arena, verdict, stages.at[j]));
        }
        add_result_cells(page, grid, verdict);
    }
}

static void add_introduction(const Page *page) {
    Strings consumers = sheet_consumers(page->sheet);
    Stacks stacks = sheet_stacks(page->sheet);
    Strings names = {0};
    for (size_t i = 0; i < stacks.count; i++) {
        VEC_PUSH(page->arena, &names, stacks.at[i]->name);
    }
    Buf text = buf_new(page->arena);
    buf_printf(&text, "What %s %s with glTF features on %s.", consumer_titles(page->db, &consumers),
               consumers.count == 1 ? "does" : "do", strings_list(page->arena, &names, "and"));
    if (page->layout->subject) {
        buf_printf(&text, " Only features used by %s are listed.", page->layout->subject);
    }
    if (page->sheet->sections.count == 0) {
        buf_puts(&text,
                 page->layout->changed ? " No answer is known to differ." : " There are none.");
    } else {
        buf_puts(&text, page->layout->changed ? " Rows where the answers agree are left out." : "");
        buf_puts(&text, " The letter in brackets says how each answer is known; see the legend.");
    }
    buf_puts(&text, " Generated by caniload.");
    add_text(page, document_add(page->document, BLOCK_PARAGRAPH), text.data);
}

static void add_versions(const Page *page) {
    Strings settings = sheet_settings(page->sheet);
    Stacks stacks = sheet_stacks(page->sheet);
    if (settings.count == 0) {
        return;
    }
    Block *grid = add_titled(page, BLOCK_GRID, "Versions");
    add_text(page, grid, "Component");
    for (size_t i = 0; i < stacks.count; i++) {
        add_text(page, grid, stacks.at[i]->name);
    }
    add_text(page, grid, "Role");
    grid->columns = grid->phrases.count;
    for (size_t i = 0; i < settings.count; i++) {
        add_text(page, grid, settings.at[i]);
        for (size_t j = 0; j < stacks.count; j++) {
            add_text(page, grid, stack_get(stacks.at[j], settings.at[i]));
        }
        add_text(page, grid, setting_title(page->db, settings.at[i]));
    }
}

static void add_entries(const Page *page, Block *list, PieceKind kind,
                        const LegendEntries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        phrase_add(page->document, block_add(page->document, list, kind, entries->at[i].name),
                   PIECE_TEXT,
                   arena_printf(page->arena, "%s %s", kind == PIECE_TAG ? "" : ":",
                                entries->at[i].meaning));
    }
}

static void add_legend(const Page *page) {
    Verdicts verdicts = sheet_verdicts(page->sheet);
    Legend legend = legend_of(page->arena, &verdicts);
    if (verdicts.count > 0) {
        Block *list = add_titled(page, BLOCK_LIST, "Legend");
        add_entries(page, list, PIECE_STRONG, &legend.outcomes);
        add_entries(page, list, PIECE_TAG, &legend.tags);
    }
}

Document layout_sheet(const Sheet *sheet, const Layout *layout) {
    Arena *arena = sheet->engine->arena;
    Digest digest = digest_of(layout->identity, strlen(layout->identity));
    Document document = {.arena = arena, .label = arena_printf(arena, "n%.4s", digest.hex)};
    Page page = {sheet, layout, sheet->engine->db, arena, &document};
    add_introduction(&page);
    for (size_t i = 0; i < sheet->sections.count; i++) {
        if (layout->matrix) {
            add_matrix(&page, &sheet->sections.at[i]);
        }
        for (size_t j = 0; !layout->matrix && j < sheet->targets.count; j++) {
            add_detail(&page, &sheet->sections.at[i], j);
        }
    }
    add_versions(&page);
    add_legend(&page);
    return document;
}
