/* The report of `search`. */
#ifndef CANILOAD_REPORT_SEARCH_REPORT_H
#define CANILOAD_REPORT_SEARCH_REPORT_H

#include "report/term.h"
#include "search/search.h"

/* Each shows the first `limit` results. */
void search_report_text(Term *out, Engine *engine, const SearchQuery *query, const Search *search,
                        size_t limit);
void search_report_json(cJSON *root, Engine *engine, const SearchQuery *query, const Search *search,
                        size_t limit);

#endif
