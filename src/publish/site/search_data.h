/* The search's index, as a script that search.js reads. A page that is opened from a folder cannot
 * fetch JSON. */
#ifndef CANILOAD_PUBLISH_SITE_SEARCH_DATA_H
#define CANILOAD_PUBLISH_SITE_SEARCH_DATA_H

#include "publish/site/site.h"

NEVER_NULL const char *search_data(const Site *site);

#endif
