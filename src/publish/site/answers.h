/* A consumer's different answers for one feature, each with its stacks, remedy and evidence. */
#ifndef CANILOAD_PUBLISH_SITE_ANSWERS_H
#define CANILOAD_PUBLISH_SITE_ANSWERS_H

#include "base/buf.h"
#include "verdict/target.h"

/* The verdicts are of one consumer. A remedy is held against the other targets on its stack. */
void answers_put(Buf *page, Engine *engine, const Verdicts *verdicts, const Targets *targets);
/* In brief, for the top of the page: the faults among `front`, which is a part of `all`. */
void answers_put_faults(Buf *page, Engine *engine, const Verdicts *front, const Verdicts *all);

#endif
