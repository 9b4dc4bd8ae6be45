/* Every feature against the stacks of one view. assets/caniload.js does the filtering. */
#ifndef CANILOAD_REPORT_SITE_MATRIX_PAGE_H
#define CANILOAD_REPORT_SITE_MATRIX_PAGE_H

#include "report/site/site.h"

NEVER_NULL const char *matrix_page(const Site *site, const View *view);

#endif
