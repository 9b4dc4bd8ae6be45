#include "packages/rosdistro.h"

#include <string.h>

#include "base/str.h"
#include "base/vec.h"

enum { DEEPEST = 16 };

/* The keys that lead to the current line. */
typedef struct {
    const char *key[DEEPEST];
    size_t indent[DEEPEST];
    size_t depth;
} Trail;

static char *scalar(Arena *arena, const char *text, size_t length) {
    char *value = arena_strndup(arena, text, length);
    char *comment = strstr(value, " #");
    if (comment) {
        *comment = '\0';
    }
    value = str_trim(arena, value);
    size_t size = strlen(value);
    bool quoted = size >= 2 && strchr("'\"", value[0]) && value[size - 1] == value[0];
    return quoted ? arena_strndup(arena, value + 1, size - 2) : value;
}

/* Moves the trail to a "key: value" line and gives the value; NULL for any other line. */
static char *follow(Trail *trail, Arena *arena, const char *line) {
    size_t indent = strspn(line, " ");
    const char *key = line + indent;
    const char *colon = strchr(key, ':');
    if (!colon || strchr("#-%", key[0])) {
        return NULL;
    }
    while (trail->depth > 0 && trail->indent[trail->depth - 1] >= indent) {
        trail->depth--;
    }
    if (trail->depth == DEEPEST) {
        return NULL;
    }
    trail->key[trail->depth] = scalar(arena, key, (size_t)(colon - key));
    trail->indent[trail->depth++] = indent;
    return scalar(arena, colon + 1, strlen(colon + 1));
}

/* Whether the trail is repositories, NAME, release, `key` and so many more. */
static bool is_in_release(const Trail *trail, const char *key, size_t more) {
    return trail->depth == 4 + more && str_eq(trail->key[0], "repositories") &&
           str_eq(trail->key[2], "release") && str_eq(trail->key[3], key);
}

bool rosdistro_parse(Distribution *out, Arena *arena, const char *yaml, Error *error) {
    *out = (Distribution){0};
    Strings lines = strings_split(arena, yaml, '\n');
    Trail trail = {0};
    for (size_t i = 0; i < lines.count; i++) {
        char *value = follow(&trail, arena, lines.at[i]);
        if (value && is_in_release(&trail, "version", 0)) {
            /* The release number comes last, so a version that has it is whole. */
            if (!strchr(value, '-') && i + 1 == lines.count) {
                return FAIL(error, "it is cut short in line %zu", i + 1);
            }
            map_put(arena, &out->versions, trail.key[1], value);
        } else if (value && !out->name && is_in_release(&trail, "tags", 1) &&
                   str_starts(value, "release/")) {
            out->name = strings_split(arena, value, '/').at[1];
        }
    }
    return out->versions.count > 0 ||
           FAIL(error,
                "it is not a distribution file of rosdistro: no repository in it has a release");
}

const char *rosdistro_version(const Distribution *distribution, const char *repository) {
    return map_get(&distribution->versions, repository);
}
