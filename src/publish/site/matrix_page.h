/* Every feature against the stacks of one view. assets/caniload.js does the filtering. */
#ifndef CANILOAD_PUBLISH_SITE_MATRIX_PAGE_H
#define CANILOAD_PUBLISH_SITE_MATRIX_PAGE_H

#include "publish/site/site.h"

NEVER_NULL const char *matrix_page(const Site *site, const View *view);

#endif
