/* The layouts that have a row for each feature, with its summary and remedy. */
#ifndef CANILOAD_PUBLISH_TABLE_LAYOUT_FULL_H
#define CANILOAD_PUBLISH_TABLE_LAYOUT_FULL_H

#include "publish/table/page.h"

void layout_matrix(Page *page);
void layout_detail(Page *page);

#endif
