#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "base/str.h"

static bool too_large(const char *name, size_t limit, Error *error) {
    const size_t mebibyte = (size_t)1 << 20;
    bool whole = limit >= mebibyte && limit % mebibyte == 0;
    return FAIL(error, "%s is larger than the limit of %zu %s", name,
                whole ? limit / mebibyte : limit, whole ? "MiB" : "bytes");
}

static bool read_all(Buf *out, int descriptor, const char *name, Error *error) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        size_t size = (size_t)status.st_size;
        if (size > out->ceiling) {
            return too_large(name, out->ceiling, error);
        }
        /* Asking for a byte more shows in one call that the file has not grown. */
        out->capacity = size + 2;
        out->data = arena_alloc(out->arena, out->capacity, 1);
        ssize_t got = size < out->ceiling ? read(descriptor, out->data, size + 1) : -1;
        out->size = got < 0 ? 0 : (size_t)got;
        if (got >= 0 && out->size == size) {
            return true;
        }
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
        return read_all(out, STDIN_FILENO, "standard input", error);
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    bool ok = read_all(out, descriptor, path, error);
    close(descriptor);
    return ok;
}

static void unmap(void *view) {
    const FileView *mapped = view;
    munmap((void *)mapped->bytes, mapped->size);
}

static bool map_file(FileView *out, const char *path, size_t limit) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    out->bytes = MAP_FAILED;
    if (fstat(descriptor, &status) == 0 && (uint64_t)status.st_size <= limit) {
        out->size = (size_t)status.st_size;
        out->bytes = mmap(NULL, out->size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0);
    }
    close(descriptor);
    return out->bytes != MAP_FAILED;
}

bool file_view(FileView *out, Arena *arena, const char *path, size_t limit, Error *error) {
    FileView *mapped = ARENA_NEW(arena, FileView);
    if (map_file(mapped, path, limit)) {
        arena_defer(arena, unmap, mapped);
        *out = *mapped;
        return true;
    }
    Buf text;
    bool ok = file_read(&text, arena, path, limit, error);
    *out = (FileView){text.data, text.size};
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

/* These two return 0 or an errno. */
static int write_in_place(const char *path, const void *bytes, size_t size) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    int cause = file_write_descriptor(descriptor, bytes, size) ? 0 : errno;
    close(descriptor);
    return cause;
}

static int write_beside(Arena *arena, const char *path, mode_t mode, const void *bytes,
                        size_t size) {
    char *draft = path_join(arena, path_directory(arena, path), ".caniload-XXXXXX");
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return errno;
    }
    bool ok = file_write_descriptor(descriptor, bytes, size) && fchmod(descriptor, mode) == 0 &&
              fsync(descriptor) == 0 && rename(draft, path) == 0;
    int cause = ok ? 0 : errno;
    close(descriptor);
    if (!ok) {
        unlink(draft);
    }
    return cause;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    Arena *arena = arena_new();
    struct stat old;
    int cause = 0;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        cause = write_beside(arena, path, 0666 & ~mask, bytes, size);
    } else if (S_ISREG(old.st_mode)) {
        const char *real = path_real(arena, path);
        cause = write_beside(arena, real ? real : path, old.st_mode & 0777, bytes, size);
    } else {
        cause = write_in_place(path, bytes, size);
    }
    arena_free(arena);
    return cause == 0 || FAIL(error, "cannot write %s: %s", path, strerror(cause));
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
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

static void remove_scratch(void *path) {
    file_remove_tree(path);
}

bool file_scratch_directory(const char **out, Arena *arena, Error *error) {
    const char *parent = getenv("TMPDIR");
    parent = parent && parent[0] ? parent : "/tmp";
    char *path = path_join(arena, parent, "caniload-XXXXXX");
    if (!mkdtemp(path)) {
        return FAIL(error, "cannot make a scratch folder in %s: %s", parent, strerror(errno));
    }
    arena_defer(arena, remove_scratch, path);
    *out = path;
    return true;
}
