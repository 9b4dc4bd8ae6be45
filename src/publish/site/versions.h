/* The table of the versions that a matrix's stacks stand for. */
#ifndef CANILOAD_PUBLISH_SITE_VERSIONS_H
#define CANILOAD_PUBLISH_SITE_VERSIONS_H

#include "base/buf.h"
#include "publish/table/sheet.h"

void versions_put(Buf *page, const Sheet *sheet);

#endif
