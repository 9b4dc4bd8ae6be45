/* A point: one value for each parameter of a family, as "slot=normal, format=webp". NULL has none.
 */
#ifndef CANILOAD_BASE_POINT_H
#define CANILOAD_BASE_POINT_H

#include "base/json.h"

NEVER_NULL const char *point_with(Arena *arena, const char *point, const char *parameter,
                                  const cJSON *value);
/* Each as "slot=normal". */
Strings point_settings(Arena *arena, const char *point);
bool point_has(Arena *arena, const char *point, const char *setting);

#endif
