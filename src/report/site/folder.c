#include "report/site/folder.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/map.h"
#include "base/path.h"
#include "base/str.h"

#define LIST_NAME ".caniload-site"
#define LIST_HEADING "# What 'caniload site' wrote here, and so may replace or remove.\n"

enum { FILE_LIMIT = 64 << 20 };

typedef struct {
    Arena *arena;
    const char *directory;
    Strings lines; /* of the old list: a hash, a space and a path */
    Map listed;    /* the same lines */
    Map wanted;    /* the paths of the new site */
} Folder;

static const char *line_for(Arena *arena, const char *path, const void *bytes, size_t size) {
    Digest digest = digest_of(bytes, size);
    return arena_printf(arena, "%s %s", digest.hex, path);
}

/* The line for the file that is there: NULL if there is none, and "" for a link, a folder or a file
 * that cannot be read. */
static const char *line_on_disk(const Folder *folder, const char *path) {
    const char *full = path_join(folder->arena, folder->directory, path);
    struct stat status;
    if (lstat(full, &status) != 0) {
        return errno == ENOENT ? NULL : "";
    }
    Arena *scratch = arena_new();
    Buf bytes;
    Error unread;
    const char *line =
        S_ISREG(status.st_mode) && file_read(&bytes, scratch, full, FILE_LIMIT, &unread)
            ? line_for(folder->arena, path, bytes.data, bytes.size)
            : "";
    arena_free(scratch);
    return line;
}

static bool is_site_line(const char *line) {
    const char *path = line + strspn(line, "0123456789abcdef");
    return path == line + DIGEST_LENGTH && path[0] == ' ' && path[1] != '/' && !strstr(path, "..");
}

static bool read_list(Folder *folder, const char *path, Error *error) {
    Buf text;
    if (!file_exists(path)) {
        return true;
    }
    if (!file_read(&text, folder->arena, path, FILE_LIMIT, error)) {
        return false;
    }
    if (!str_starts(text.data, LIST_HEADING)) {
        return FAIL(error, "%s is not a list that caniload wrote; move it away", path);
    }
    Strings lines = strings_split(folder->arena, text.data, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        if (is_site_line(lines.at[i])) {
            VEC_PUSH(folder->arena, &folder->lines, lines.at[i]);
            map_put(folder->arena, &folder->listed, lines.at[i], folder);
        }
    }
    return true;
}

static bool write_list(Arena *arena, const char *path, const Strings *lines, Error *error) {
    const char *text = arena_printf(arena, LIST_HEADING "%s\n", strings_join(arena, lines, "\n"));
    return file_write(path, text, strlen(text), error);
}

/* Gives the lines of the new list, and the files that are not there yet. */
static bool plan(Strings *lines, SiteFiles *due, Folder *folder, const SiteFiles *files,
                 Error *error) {
    for (size_t i = 0; i < files->count; i++) {
        const SiteFile *file = &files->at[i];
        if (map_get(&folder->wanted, file->path)) {
            continue;
        }
        map_put(folder->arena, &folder->wanted, file->path, folder);
        const char *line = line_for(folder->arena, file->path, file->bytes, file->size);
        const char *there = line_on_disk(folder, file->path);
        VEC_PUSH(folder->arena, lines, line);
        if (str_eq(there, line)) {
            continue;
        }
        if (there && !map_get(&folder->listed, there)) {
            return FAIL(error,
                        "%s is in the way: caniload did not write it, or it has been edited since. "
                        "Nothing was written; move it away, or choose another folder",
                        path_join(folder->arena, folder->directory, file->path));
        }
        VEC_PUSH(folder->arena, due, *file);
    }
    return true;
}

static bool write_files(const Folder *folder, const SiteFiles *files, Error *error) {
    for (size_t i = 0; i < files->count; i++) {
        const char *path = path_join(folder->arena, folder->directory, files->at[i].path);
        if (!file_make_directory(path_directory(folder->arena, path), error) ||
            !file_write(path, files->at[i].bytes, files->at[i].size, error)) {
            return false;
        }
    }
    return true;
}

static bool remove_stale(const Folder *folder, Error *error) {
    for (size_t i = 0; i < folder->lines.count; i++) {
        const char *path = folder->lines.at[i] + DIGEST_LENGTH + 1;
        const char *full = path_join(folder->arena, folder->directory, path);
        if (!map_get(&folder->wanted, path) &&
            str_eq(line_on_disk(folder, path), folder->lines.at[i]) && unlink(full) != 0) {
            return FAIL(error, "cannot remove %s: %s", full, strerror(errno));
        }
    }
    return true;
}

bool folder_publish(Arena *arena, const char *directory, const SiteFiles *files, Error *error) {
    Folder folder = {.arena = arena, .directory = directory};
    const char *list = path_join(arena, directory, LIST_NAME);
    Strings lines = {0};
    SiteFiles due = {0};
    if (!file_make_directory(directory, error) || !read_list(&folder, list, error) ||
        !plan(&lines, &due, &folder, files, error)) {
        return false;
    }
    /* While files change, the list has both the old and the new, so that a run that is cut short
     * leaves nothing that the next one takes for someone else's. */
    for (size_t i = 0; i < lines.count; i++) {
        VEC_PUSH(arena, &folder.lines, lines.at[i]);
    }
    return write_list(arena, list, &folder.lines, error) && write_files(&folder, &due, error) &&
           remove_stale(&folder, error) && write_list(arena, list, &lines, error);
}
