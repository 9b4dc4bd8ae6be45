/* All that is known of one feature. */
#ifndef CANILOAD_PUBLISH_SITE_FEATURE_PAGE_H
#define CANILOAD_PUBLISH_SITE_FEATURE_PAGE_H

#include "publish/site/site.h"

/* For that row of that section of the views. Adds the frames that it shows to the site. */
NEVER_NULL const char *feature_page(Site *site, size_t section, size_t row);

#endif
