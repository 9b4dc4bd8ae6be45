/* A strip of releases for each release line, coloured and labelled by the answer. */
#ifndef CANILOAD_PUBLISH_SITE_STRIPS_H
#define CANILOAD_PUBLISH_SITE_STRIPS_H

#include "base/buf.h"
#include "verdict/verdict.h"

/* Nothing where the verdict does not depend on any component. */
void strips_put(Buf *page, Engine *engine, const Verdict *verdict);

#endif
