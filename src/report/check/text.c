#include "report/check/report.h"

#include "report/check/words.h"
#include "report/verdict_text.h"

void check_report_text(Term *out, const CheckReport *report) {
    const Check *check = report->check;
    for (size_t i = 0; i < check->survey.files.count; i++) {
        const CheckedFile *file = &check->files[i];
        term_line(out, 0, STYLE_BOLD, "%s: %s", file->file->path,
                  file->file->error
                      ? file->file->error
                      : count_text(check->engine->arena, file->findings.count, "finding"));
        for (size_t j = 0; j < file->findings.count; j++) {
            const Finding *finding = file->findings.at[j];
            term_put(out, STYLE_PLAIN, "  %s, %s on %s: ", finding->verdict->feature->id,
                     finding->verdict->consumer, finding->verdict->stack->name);
            verdict_text_answer(out, finding->verdict);
            term_line(out, 4, STYLE_PLAIN, "%s %s", finding->verdict->summary,
                      place_text(check->engine->arena, &finding->places.at[0]));
        }
    }
    targets_text_stacks(out, check->engine->db, check->targets);
}
