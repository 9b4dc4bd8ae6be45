#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/path.h"
#include "base/str.h"

static bool too_large(const char *name, size_t limit, Error *error) {
    const size_t mebibyte = (size_t)1 << 20;
    bool whole = limit >= mebibyte && limit % mebibyte == 0;
    return FAIL(error, "%s is larger than the limit of %zu %s", name,
                whole ? limit / mebibyte : limit, whole ? "MiB" : "bytes");
}

bool file_read_descriptor(Buf *out, int descriptor, const char *name, Error *error) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        if ((uint64_t)status.st_size > out->ceiling) {
            return too_large(name, out->ceiling, error);
        }
        buf_reserve(out, (size_t)status.st_size);
    }
    char chunk[32 * 1024];
    for (;;) {
        ssize_t got = read(descriptor, chunk, sizeof chunk);
        if (got == 0) {
            return true;
        }
        if (got < 0 && errno != EINTR) {
            return FAIL(error, "cannot read %s: %s", name, strerror(errno));
        }
        buf_append(out, chunk, got < 0 ? 0 : (size_t)got);
        if (out->overflowed) {
            return too_large(name, out->ceiling, error);
        }
    }
}

bool file_read(Buf *out, Arena *arena, const char *path, size_t limit, Error *error) {
    *out = buf_with_ceiling(arena, limit);
    if (str_eq(path, "-")) {
        return file_read_descriptor(out, STDIN_FILENO, "standard input", error);
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    bool ok = file_read_descriptor(out, descriptor, path, error);
    close(descriptor);
    return ok;
}

bool file_read_regular(Buf *out, Arena *arena, const char *path, size_t limit, Error *error) {
    if (file_exists(path) && !file_is_regular(path)) {
        return FAIL(error, "cannot read %s: it is not a regular file", path);
    }
    return file_read(out, arena, path, limit, error);
}

bool file_holds(bool *out, const char *path, const char *text, Error *error) {
    Arena *arena = arena_new();
    Buf bytes;
    bool ok = file_read_regular(&bytes, arena, path, (size_t)1 << 30, error);
    *out = ok && memmem(bytes.data, bytes.size, text, strlen(text));
    arena_free(arena);
    return ok;
}

bool file_write_descriptor(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t put = write(descriptor, (const char *)bytes + done, size - done);
        if (put < 0 && errno != EINTR) {
            return false;
        }
        done += put < 0 ? 0 : (size_t)put;
    }
    return true;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_directory(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const FileEntry *)a)->name, ((const FileEntry *)b)->name);
}

bool file_entries(FileEntries *out, Arena *arena, const char *directory, Error *error) {
    *out = (FileEntries){0};
    DIR *folder = opendir(directory);
    if (!folder) {
        return FAIL(error, "cannot list %s: %s", directory, strerror(errno));
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!str_eq(entry->d_name, ".") && !str_eq(entry->d_name, "..")) {
            VEC_PUSH(arena, out,
                     (FileEntry){arena_strdup(arena, entry->d_name), entry->d_type == DT_REG});
        }
    }
    closedir(folder);
    VEC_SORT(out, by_name);
    return true;
}

Strings file_entry_names(Arena *arena, const FileEntries *entries) {
    Strings names = {ARENA_ARRAY(arena, const char *, entries->count), entries->count,
                     entries->count};
    for (size_t i = 0; i < entries->count; i++) {
        names.at[i] = entries->at[i].name;
    }
    return names;
}

bool file_list(Strings *out, Arena *arena, const char *directory, Error *error) {
    FileEntries entries;
    bool ok = file_entries(&entries, arena, directory, error);
    *out = file_entry_names(arena, &entries);
    return ok;
}

Strings file_glob(Arena *arena, const char *folder, const char *pattern) {
    Buf literal = buf_new(arena);
    for (const char *c = folder; *c; c++) {
        buf_puts(&literal, strchr("*?[\\", *c) ? "\\" : "");
        buf_putc(&literal, *c);
    }
    Strings paths = {0};
    glob_t found;
    if (glob(path_join(arena, literal.data, pattern), 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            VEC_PUSH(arena, &paths, arena_strdup(arena, found.gl_pathv[i]));
        }
    }
    globfree(&found);
    return paths;
}

bool file_make_directory(const char *path, Error *error) {
    if (file_is_directory(path)) {
        return true;
    }
    Arena *arena = arena_new();
    const char *parent = path_directory(arena, path);
    bool ok = str_eq(parent, path) || file_make_directory(parent, error);
    arena_free(arena);
    if (ok && mkdir(path, 0777) != 0) {
        int cause = errno;
        return file_is_directory(path) ||
               FAIL(error, "cannot make the folder %s: %s", path, strerror(cause));
    }
    return ok;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

void file_remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/* It outlives an interrupted or killed parent, whose end of the pipe is then closed. */
static _Noreturn void clear_up_after(int parent, const char *path) {
    setsid();
    dup2(parent, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    char byte = 0;
    while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) {
    }
    file_remove_tree(path);
    _exit(0);
}

typedef struct {
    pid_t cleaner;
    int pipe;
} Scratch;

static void remove_scratch(void *context) {
    const Scratch *scratch = context;
    file_write_descriptor(scratch->pipe, "", 1);
    close(scratch->pipe);
    waitpid(scratch->cleaner, NULL, 0);
}

bool file_scratch_directory(const char **out, Arena *arena, Error *error) {
    const char *parent = getenv("TMPDIR");
    return file_scratch_directory_in(out, arena, parent && parent[0] ? parent : "/tmp", error);
}

bool file_scratch_directory_in(const char **out, Arena *arena, const char *parent, Error *error) {
    char *path = path_join(arena, parent, ".caniload-XXXXXX");
    int ends[2];
    if (!mkdtemp(path) || pipe2(ends, O_CLOEXEC) != 0) {
        return FAIL(error, "cannot make a scratch folder in %s: %s", parent, strerror(errno));
    }
    Scratch *scratch = ARENA_NEW(arena, Scratch);
    *scratch = (Scratch){fork(), ends[1]};
    if (scratch->cleaner == 0) {
        clear_up_after(ends[0], path);
    }
    close(ends[0]);
    if (scratch->cleaner < 0) {
        error_set(error, "cannot start a process: %s", strerror(errno));
        close(ends[1]);
        rmdir(path);
        return false;
    }
    arena_defer(arena, remove_scratch, scratch);
    *out = path;
    return true;
}
