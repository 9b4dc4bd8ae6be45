#include "base/relative.h"

#include <fnmatch.h>
#include <limits.h>
#include <string.h>

#include "base/buf.h"
#include "base/path.h"
#include "base/str.h"

const char *path_below(const char *folder, const char *path) {
    size_t length = !folder || str_eq(folder, "/") ? 0 : strlen(folder);
    return folder && str_starts(path, folder) && path[length] == '/' ? path + length + 1 : path;
}

bool path_is_within(const char *folder, const char *path) {
    return !folder || str_eq(folder, path) || path_below(folder, path) != path;
}

const char *path_from(Arena *arena, const char *folder, const char *path) {
    Buf way = buf_new(arena);
    while (path_below(folder, path) == path && folder[0] == '/' && folder[1] != '\0') {
        buf_puts(&way, "../");
        folder = path_directory(arena, folder);
    }
    buf_puts(&way, path_below(folder, path));
    return way.data;
}

static const char *next_name(const char *path) {
    path += strcspn(path, "/");
    return path + strspn(path, "/");
}

/* A name that is spelled out matches even where it holds a bracket. */
static bool name_matches(const char *pattern, const char *path) {
    char wanted[NAME_MAX + 1] = {0};
    char name[NAME_MAX + 1] = {0};
    if (strcspn(pattern, "/") > NAME_MAX || strcspn(path, "/") > NAME_MAX) {
        return false;
    }
    memcpy(wanted, pattern, strcspn(pattern, "/"));
    memcpy(name, path, strcspn(path, "/"));
    return str_eq(wanted, name) || fnmatch(wanted, name, 0) == 0;
}

bool path_matches(const char *pattern, const char *path) {
    const char *slash = strchr(pattern, '/');
    bool anywhere = (!slash || slash[1] == '\0') && !str_eq(pattern, "..");
    /* Where to start again, one name further on, when what follows a ** does not match. */
    const char *pattern_mark = anywhere ? pattern : NULL;
    const char *path_mark = path;
    while (*pattern) {
        size_t length = strcspn(pattern, "/");
        if (length == 0 || (length == 1 && pattern[0] == '.')) {
            pattern = next_name(pattern);
        } else if (length == 2 && str_starts(pattern, "**")) {
            pattern = pattern_mark = next_name(pattern);
            path_mark = path;
        } else if (*path && name_matches(pattern, path)) {
            pattern = next_name(pattern);
            path = next_name(path);
        } else if (pattern_mark && *path_mark) {
            pattern = pattern_mark;
            path = path_mark = next_name(path_mark);
        } else {
            return false;
        }
    }
    return true;
}
