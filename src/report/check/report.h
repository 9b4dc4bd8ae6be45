/* The report of `check`, in each of its formats. */
#ifndef CANILOAD_REPORT_CHECK_REPORT_H
#define CANILOAD_REPORT_CHECK_REPORT_H

#include "check/grade.h"
#include "report/term.h"

typedef struct {
    Check *check;
    const CheckSettings *settings;
    Tally tally;
    Evidence min_evidence;
    size_t mended; /* entries of the baseline that were not found again */
    bool verbose;
    bool axes; /* show every model's size and axes */
} CheckReport;

void check_report_text(Term *out, const CheckReport *report);
/* Adds its keys to `root`. */
void check_report_json(cJSON *root, const CheckReport *report);
/* SARIF 2.1.0. */
void check_report_sarif(Term *out, const CheckReport *report, const char *version);
/* GitHub Actions' workflow commands. */
void check_report_github(Term *out, const CheckReport *report);

#endif
