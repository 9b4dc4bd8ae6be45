/* Checks JSON against the part of JSON Schema (2020-12) that schema/json uses. A keyword outside
 * that part is an error, so that no constraint is passed over in silence. */
#ifndef CANILOAD_COMPILE_VALIDATE_H
#define CANILOAD_COMPILE_VALIDATE_H

#include "base/json.h"

/* The message starts with the JSON pointer of the first fault. A $ref may name a file beside the
 * schema. */
bool validate_json(const cJSON *value, const char *schema_path, Error *error);

#endif
