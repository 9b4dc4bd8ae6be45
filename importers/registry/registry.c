#include "registry/registry.h"

#include <string.h>

#include "base/map.h"
#include "base/str.h"

#define PREFIX_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define NAME_CHARACTERS PREFIX_CHARACTERS "abcdefghijklmnopqrstuvwxyz_"

/* NULL for a section of prose. The order matters: the heading of the second has the third in it. */
static const char *status_of(Arena *arena, const char *heading) {
    static const char *const words[] = {"ratified", "in-progress", "multi-vendor", "vendor",
                                        "archived"};
    const char *lower = str_lower(arena, heading);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strstr(lower, words[i])) {
            return words[i];
        }
    }
    return NULL;
}

/* The PREFIX_name that a list item or a table's row starts with, or NULL. */
static const char *listed_name(Arena *arena, const char *line) {
    if (!line[0] || !strchr("*-|", line[0])) {
        return NULL;
    }
    const char *name = line + strspn(line, "*-| [`");
    size_t prefix = strspn(name, PREFIX_CHARACTERS);
    size_t length = strspn(name, NAME_CHARACTERS);
    return prefix > 0 && name[prefix] == '_' && length > prefix + 1 && name[length]
               ? arena_strndup(arena, name, length)
               : NULL;
}

bool registry_parse(Extensions *out, Arena *arena, const char *markdown, Error *error) {
    *out = (Extensions){0};
    Strings lines = strings_split(arena, markdown, '\n');
    Map seen = {0};
    const char *status = NULL;
    bool ratified = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.at[i] + strspn(lines.at[i], " \t");
        status = str_starts(line, "## ") ? status_of(arena, line) : status;
        const char *name = status ? listed_name(arena, line) : NULL;
        if (name && !map_get(&seen, name)) {
            map_put(arena, &seen, name, out);
            VEC_PUSH(arena, out, (Extension){name, status});
            ratified = ratified || str_eq(status, "ratified");
        }
    }
    return ratified ||
           FAIL(error, "it is not the extension registry: it lists no ratified extension");
}
