/* The step that reads the Khronos extension registry into the table extension. */
#ifndef CANILOAD_IMPORT_STEP_REGISTRY_H
#define CANILOAD_IMPORT_STEP_REGISTRY_H

#include "import/step.h"

extern const ImportStep registry_step;

#endif
