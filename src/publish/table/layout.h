/* Sets a sheet out as a document: its tables, the versions, a legend and footnotes. */
#ifndef CANILOAD_PUBLISH_TABLE_LAYOUT_H
#define CANILOAD_PUBLISH_TABLE_LAYOUT_H

#include "publish/table/document.h"
#include "publish/table/sheet.h"

typedef enum {
    LAYOUT_DETAIL,  /* a table for each target, with a column for each stage */
    LAYOUT_MATRIX,  /* a column for each target */
    LAYOUT_COMPACT, /* a row for each field, and one column for targets that answer alike */
} LayoutKind;

typedef struct {
    LayoutKind kind;
    bool together;         /* a consumer has its columns even where they are mostly n/a */
    bool changed;          /* the sheet has only the rows that differ */
    const char *subject;   /* the files that it has been narrowed to; may be NULL */
    Evidence min_evidence; /* what is below it gets a footnote */
    const char *identity;  /* differs between the tables of one page */
} Layout;

Document layout_sheet(const Sheet *sheet, const Layout *layout);

#endif
