/* What a check did and did not cover, in sentences. */
#ifndef CANILOAD_REPORT_CHECK_COVERAGE_H
#define CANILOAD_REPORT_CHECK_COVERAGE_H

#include "report/check/report.h"
#include "report/check/words.h"

/* What was checked and for which consumers, then what was skipped or set aside. `names` may be
 * NULL. */
Strings coverage_text(const CheckReport *report, const ShortNames *names);

#endif
