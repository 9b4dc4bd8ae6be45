/* The step that reads rosdistro and the vendor packages' tags into package_version and stack_pin.
 */
#ifndef CANILOAD_IMPORT_STEP_PACKAGES_H
#define CANILOAD_IMPORT_STEP_PACKAGES_H

#include "import/step.h"

extern const ImportStep packages_step;

#endif
