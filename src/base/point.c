#include "base/point.h"

const char *point_with(Arena *arena, const char *point, const char *parameter, const cJSON *value) {
    return arena_printf(arena, "%s%s%s=%s", point ? point : "", point ? ", " : "", parameter,
                        cJSON_IsString(value) ? value->valuestring
                                              : json_print_compact(arena, value));
}

Strings point_settings(Arena *arena, const char *point) {
    return point ? strings_split(arena, str_replace(arena, point, ", ", ","), ',') : (Strings){0};
}

bool point_has(Arena *arena, const char *point, const char *setting) {
    Strings settings = point_settings(arena, point);
    return strings_contain(&settings, setting);
}
