/* The report of `check`, in each of its formats. */
#ifndef CANILOAD_REPORT_CHECK_REPORT_H
#define CANILOAD_REPORT_CHECK_REPORT_H

#include "report/term.h"
#include "verdict/check/check.h"

typedef struct {
    const Check *check;
} CheckReport;

void check_report_text(Term *out, const CheckReport *report);
/* Adds its keys to `root`. */
void check_report_json(cJSON *root, const CheckReport *report);

#endif
