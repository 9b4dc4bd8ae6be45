/* The layout that has a row for each field, and a few words of reason. */
#ifndef CANILOAD_PUBLISH_TABLE_LAYOUT_COMPACT_H
#define CANILOAD_PUBLISH_TABLE_LAYOUT_COMPACT_H

#include "publish/table/page.h"

void layout_compact(Page *page);

#endif
