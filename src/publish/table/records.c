#include "publish/table/records.h"

#include <string.h>

#include "base/str.h"
#include "publish/table/reasons.h"
#include "publish/table/wording.h"
#include "report/term.h"
#include "report/verdict_json.h"
#include "verdict/nearest.h"

void records_json(cJSON *root, const Sheet *sheet) {
    cJSON *results = json_add_array(root, "results");
    cJSON *others = json_add_array(root, "not_applicable");
    Verdicts verdicts = sheet_verdicts(sheet);
    for (size_t i = 0; i < verdicts.count; i++) {
        const Verdict *verdict = verdicts.at[i];
        if (!verdict_applies(verdict)) {
            verdict_json_not_applicable(others, verdict);
            continue;
        }
        const char *stages = verdict->rule_case ? verdict->rule_case->stages : NULL;
        cJSON *result = verdict_json_add(results, sheet->engine, verdict);
        json_add_string(result, "group", verdict->feature->group);
        json_add_copy(result, "stages", json_from_text(sheet->engine->arena, stages));
    }
    targets_json_stacks(root, &sheet->targets);
}

/* Some spreadsheets part cells at semicolons whatever the quotes say, and all skip spaces. */
static bool starts_formula(const char *cell, size_t at) {
    size_t start = at;
    while (start > 0 && cell[start - 1] == ' ') {
        start--;
    }
    return strchr("=+-@", cell[at]) && (start == 0 || (start == at && cell[at - 1] == ';'));
}

static void put_cell(Buf *out, const char *text) {
    const char *cell = term_safe(out->arena, text ? text : "");
    const char *quote = strpbrk(cell, ",;\"") ? "\"" : "";
    buf_puts(out, quote);
    for (size_t i = 0; cell[i]; i++) {
        buf_puts(out, starts_formula(cell, i) ? "'" : cell[i] == '"' ? "\"" : "");
        buf_putc(out, cell[i]);
    }
    buf_puts(out, quote);
}

static void put_record(Buf *out, const char *const *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        put_cell(out, cells[i]);
        buf_puts(out, i + 1 < count ? "," : "\r\n");
    }
}

static const char *stages_of(const Sheet *sheet, const Verdict *verdict) {
    Arena *arena = sheet->engine->arena;
    const cJSON *stages =
        json_from_text(arena, verdict->rule_case ? verdict->rule_case->stages : NULL);
    Strings parts = {0};
    const cJSON *stage = NULL;
    cJSON_ArrayForEach(stage, stages) {
        VEC_PUSH(arena, &parts, arena_printf(arena, "%s: %s", stage->string, stage->valuestring));
    }
    return strings_join(arena, &parts, " | ");
}

const char *records_csv(const Sheet *sheet) {
    Arena *arena = sheet->engine->arena;
    Buf out = buf_new(arena);
    buf_puts(&out, "feature,title,group,consumer,stack,outcome,severity,evidence,summary,remedy,"
                   "notes,stages,renderer,versions,nearest\r\n");
    Verdicts verdicts = sheet_verdicts(sheet);
    for (size_t i = 0; i < verdicts.count; i++) {
        const Verdict *verdict = verdicts.at[i];
        Nearest nearest = nearest_evidence(sheet->engine, verdict);
        bool rendered = verdict->evidence == EVIDENCE_R && verdict->observation;
        const char *cells[] = {
            verdict->feature->id,
            verdict->feature->title,
            verdict->feature->group,
            verdict->consumer,
            verdict->stack->name,
            verdict_word(verdict),
            severity_name(verdict->severity),
            verdict_applies(verdict) ? evidence_name(verdict->evidence) : NULL,
            verdict->summary,
            verdict->remedy,
            strings_join(arena, &verdict->notes, " "),
            stages_of(sheet, verdict),
            rendered ? run_renderer(arena, verdict->observation->run) : NULL,
            stack_describe(sheet->engine->db, verdict->stack, verdict->consumer),
            nearest_text(arena, &nearest),
        };
        put_record(&out, cells, COUNT_OF(cells));
    }
    return out.data;
}

typedef struct {
    const char *group;
    const char *field;
    Strings features;
    const char *consumer;
    Strings stacks;
    Strings outcomes;     /* the worst first; or n/a */
    const char *evidence; /* the weakest on any of the stacks; NULL for n/a */
    const char *reason;
} CellRecord;
typedef VEC(CellRecord) CellRecords;

static CellRecord cell_record(Arena *arena, const char *group, const CompactRow *row,
                              const Verdicts *cell, const Targets *column) {
    Strings reasons = cell_briefs(arena, cell);
    const char *unsaid = reasons_unsaid(arena, cell);
    if (unsaid[0]) {
        VEC_PUSH(arena, &reasons, unsaid);
    }
    CellRecord record = {.group = group,
                         .field = str_replace(arena, row->title, "`", ""),
                         .consumer = column->at[0].consumer,
                         .outcomes = cell_outcomes(arena, cell),
                         .reason = strings_join(arena, &reasons, "; ")};
    for (size_t i = 0; i < row->features.count; i++) {
        VEC_PUSH(arena, &record.features, row->features.at[i]->id);
    }
    for (size_t i = 0; i < column->count; i++) {
        VEC_PUSH(arena, &record.stacks, column->at[i].stack->name);
    }
    if (cell->count == 0) {
        VEC_PUSH(arena, &record.outcomes, NOT_APPLICABLE);
    } else {
        record.evidence = evidence_name(cell_weakest(cell)->evidence);
    }
    return record;
}

static CellRecords cell_records(const Sheet *sheet, bool together) {
    Arena *arena = sheet->engine->arena;
    Panels panels = sheet_panels(sheet, &sheet->targets, together);
    CellRecords records = {0};
    for (size_t i = 0; i < panels.count; i++) {
        Compact compact = compact_of(sheet->engine, &panels.at[i]);
        for (size_t j = 0; j < compact.rows.count; j++) {
            const CompactRow *row = &compact.rows.at[j];
            for (size_t k = 0; k < compact.columns.count; k++) {
                VEC_PUSH(arena, &records,
                         cell_record(arena, panels.at[i].group, row, &row->cells.at[k],
                                     &compact.columns.at[k]));
            }
        }
    }
    return records;
}

void records_compact_json(cJSON *root, const Sheet *sheet, bool together) {
    cJSON *cells = json_add_array(root, "cells");
    CellRecords records = cell_records(sheet, together);
    for (size_t i = 0; i < records.count; i++) {
        const CellRecord *record = &records.at[i];
        cJSON *cell = json_add_object(cells, NULL);
        json_add_string(cell, "group", record->group);
        json_add_string(cell, "field", record->field);
        json_add_strings(cell, "features", &record->features);
        json_add_string(cell, "consumer", record->consumer);
        json_add_strings(cell, "stacks", &record->stacks);
        json_add_strings(cell, "outcomes", &record->outcomes);
        json_add_string(cell, "evidence", record->evidence);
        json_add_string(cell, "reason", record->reason);
    }
}

const char *records_compact_csv(const Sheet *sheet, bool together) {
    Arena *arena = sheet->engine->arena;
    Buf out = buf_new(arena);
    buf_puts(&out, "group,field,consumer,stacks,outcomes,evidence,reason,features\r\n");
    CellRecords records = cell_records(sheet, together);
    for (size_t i = 0; i < records.count; i++) {
        const CellRecord *record = &records.at[i];
        const char *cells[] = {
            record->group,
            record->field,
            record->consumer,
            strings_join(arena, &record->stacks, " | "),
            strings_join(arena, &record->outcomes, " | "),
            record->evidence,
            record->reason,
            strings_join(arena, &record->features, " | "),
        };
        put_record(&out, cells, COUNT_OF(cells));
    }
    return out.data;
}
