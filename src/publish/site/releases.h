/* What a page says of releases: when a fault began and ended, and the answer in each. `neighbours`
 * are all of the page's verdicts for the consumer. */
#ifndef CANILOAD_PUBLISH_SITE_RELEASES_H
#define CANILOAD_PUBLISH_SITE_RELEASES_H

#include "base/buf.h"
#include "verdict/target.h"

/* "Since rviz 15.0.0 (#1262)" for verdicts with one answer. Nothing unless a rule gives a fault. */
void releases_put_since(Buf *page, Engine *engine, const Verdicts *alike,
                        const Verdicts *neighbours);
/* Nothing where the verdict does not depend on any component. */
void releases_put(Buf *page, Engine *engine, const Verdict *verdict, const Verdicts *neighbours);

#endif
