/* An intent's page: the ways to a look, best first, and what to do on each stack. */
#ifndef CANILOAD_PUBLISH_SITE_INTENT_PAGE_H
#define CANILOAD_PUBLISH_SITE_INTENT_PAGE_H

#include "base/buf.h"
#include "publish/site/site.h"

NEVER_NULL const char *intent_page(const Site *site, const Intent *intent);
/* A section that links to them all, for a page at the top of the site. */
void intent_links_put(Buf *page, Engine *engine);

#endif
