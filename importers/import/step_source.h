/* The step that indexes upstream source. */
#ifndef CANILOAD_IMPORT_STEP_SOURCE_H
#define CANILOAD_IMPORT_STEP_SOURCE_H

#include "import/step.h"

/* For a command's table of options. */
#define IMPORT_SOURCE_OPTIONS                                                                      \
    {"repo", "[COMPONENT=]DIR", "Read this clone in place, and fetch nothing", true},              \
        {"url", "[COMPONENT=]URL", "Fetch from this mirror or fork", true},                        \
        {"ref", "[COMPONENT=]NAME",                                                                \
         "Index only this branch, commit or pull/NUMBER, as version @NAME", true},                 \
    {                                                                                              \
        "accept-moved", NULL, "Take a tag that now points at another commit", false                \
    }

extern const ImportStep source_step;

#endif
