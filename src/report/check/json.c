#include "report/check/report.h"

#include "report/verdict_json.h"

void check_report_json(cJSON *root, const CheckReport *report) {
    const Check *check = report->check;
    cJSON *files = json_add_array(root, "files");
    for (size_t i = 0; i < check->survey.files.count; i++) {
        const CheckedFile *file = &check->files[i];
        cJSON *entry = json_add_object(files, NULL);
        json_add_string(entry, "path", file->file->path);
        if (file->file->error) {
            json_add_string(entry, "error", file->file->error);
        }
        cJSON *findings = json_add_array(entry, "findings");
        for (size_t j = 0; j < file->findings.count; j++) {
            const Finding *finding = file->findings.at[j];
            cJSON *pointers = json_add_array(
                verdict_json_add(findings, check->engine, finding->verdict), "pointers");
            for (size_t k = 0; k < finding->places.count; k++) {
                json_add_string(pointers, NULL, finding->places.at[k].pointer);
            }
        }
    }
    targets_json_stacks(root, check->targets);
}
