#include "publish/table/records.h"

#include <string.h>

#include "publish/table/wording.h"
#include "report/term.h"
#include "report/verdict_json.h"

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
                   "notes,stages,renderer,versions\r\n");
    Verdicts verdicts = sheet_verdicts(sheet);
    for (size_t i = 0; i < verdicts.count; i++) {
        const Verdict *verdict = verdicts.at[i];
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
        };
        for (size_t j = 0; j < COUNT_OF(cells); j++) {
            put_cell(&out, cells[j]);
            buf_puts(&out, j + 1 < COUNT_OF(cells) ? "," : "\r\n");
        }
    }
    return out.data;
}
