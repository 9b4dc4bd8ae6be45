/* A sheet for programs and spreadsheets: one record for each feature and target. */
#ifndef CANILOAD_PUBLISH_TABLE_RECORDS_H
#define CANILOAD_PUBLISH_TABLE_RECORDS_H

#include "base/json.h"
#include "publish/table/sheet.h"

/* Adds the keys "results", "not_applicable" and "stacks". */
void records_json(cJSON *root, const Sheet *sheet);
/* Adds the key "cells", with a record for each cell of the compact tables. */
void records_compact_json(cJSON *root, const Sheet *sheet, bool together);
/* As RFC 4180 has it. A cell that a spreadsheet would run as a formula gets an apostrophe. */
NEVER_NULL const char *records_csv(const Sheet *sheet);
/* The same for the cells of the compact tables. */
NEVER_NULL const char *records_compact_csv(const Sheet *sheet, bool together);

#endif
