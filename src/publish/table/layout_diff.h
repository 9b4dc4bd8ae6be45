/* Sets the report of `diff` or `upgrade` out as a document, for a pull request. */
#ifndef CANILOAD_PUBLISH_TABLE_LAYOUT_DIFF_H
#define CANILOAD_PUBLISH_TABLE_LAYOUT_DIFF_H

#include "publish/table/document.h"
#include "report/diff_report.h"

Document layout_diff(const DiffReport *report);

#endif
