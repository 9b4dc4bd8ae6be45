#include "fix/deliver.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/output.h"
#include "base/path.h"
#include "base/str.h"
#include "robot/walk.h"

#define ANY_SIZE (SIZE_MAX / 4)

/* NOLINTNEXTLINE(misc-no-recursion): no link is followed. */
static bool is_same(Arena *arena, const char *one, const char *other) {
    struct stat first;
    struct stat second;
    if (lstat(one, &first) != 0 || lstat(other, &second) != 0 ||
        (first.st_mode & S_IFMT) != (second.st_mode & S_IFMT)) {
        return false;
    }
    if (!S_ISDIR(first.st_mode)) {
        return first.st_size == second.st_size &&
               str_eq(draft_digest(arena, one), draft_digest(arena, other));
    }
    Strings names;
    Strings others;
    Error ignored;
    bool same = file_list(&names, arena, one, &ignored) &&
                file_list(&others, arena, other, &ignored) && names.count == others.count;
    for (size_t i = 0; same && i < names.count; i++) {
        same = is_same(arena, path_join(arena, one, names.at[i]),
                       path_join(arena, other, names.at[i]));
    }
    return same;
}

bool deliver_folder(const Draft *draft, const char *destination, Error *error) {
    if (rename(draft->root, destination) == 0) {
        return true;
    }
    if (errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR) {
        return FAIL(error, "cannot write %s: %s", destination, strerror(errno));
    }
    return is_same(draft->arena, draft->root, destination) ||
           FAIL(error, "%s is in the way, and nothing was written. Move it, or name a new folder",
                destination);
}

static bool equals(const Buf *old, const void *context) {
    const Buf *fresh = context;
    return old->size == fresh->size && memcmp(old->data, fresh->data, old->size) == 0;
}

bool deliver_file(const char *path, const char *destination, Error *error) {
    Arena *scratch = arena_new();
    Buf bytes;
    bool ok = file_read(&bytes, scratch, path, ANY_SIZE, error) &&
              output_write(destination, &(OutputKind){"the same result", equals, &bytes},
                           bytes.data, bytes.size, error);
    arena_free(scratch);
    return ok;
}

static bool take_draft(OutputBytes *out, const Buf *old, void *context, Error *error) {
    (void)old, (void)error;
    const Buf *fresh = context;
    *out = (OutputBytes){fresh->data, fresh->size};
    return true;
}

static bool can_replace(const Draft *draft, const char *path, Error *error) {
    const char *original = path + strlen(draft->mirror);
    struct stat status;
    bool exists = lstat(original, &status) == 0;
    if (exists && S_ISLNK(status.st_mode)) {
        return FAIL(error, "%s is a link; run it where that leads, or use --out", original);
    }
    if ((exists && (!(status.st_mode & 0222) || access(original, W_OK) != 0)) ||
        access(path_directory(draft->arena, original), W_OK) != 0) {
        return FAIL(error, "%s is read-only", original);
    }
    const char *now = draft_digest(draft->arena, original);
    return str_eq(now, map_get(&draft->originals, path)) ||
           str_eq(now, draft_digest(draft->arena, path)) ||
           FAIL(error, "%s is in the way, or has changed meanwhile", original);
}

static bool replace(const Draft *draft, const char *path, Error *error) {
    const char *original = path + strlen(draft->mirror);
    if (!file_exists(path)) {
        return unlink(original) == 0 ||
               FAIL(error, "cannot remove %s: %s", original, strerror(errno));
    }
    Arena *scratch = arena_new();
    Buf bytes;
    bool ok = file_read(&bytes, scratch, path, ANY_SIZE, error) &&
              output_edit(original, ANY_SIZE, take_draft, &bytes, error);
    arena_free(scratch);
    return ok;
}

/* Nothing is referred to before it is there, or removed while it is. */
static int rank(const char *path) {
    static const int ranks[] = {
        [FILE_OTHER] = 0, [FILE_GLTF] = 1, [FILE_OTHER_MESH] = 1, [FILE_DESCRIPTION] = 2};
    return file_exists(path) ? ranks[file_kind(path)] : 3;
}

static int by_rank(const void *a, const void *b) {
    return rank(*(const char *const *)a) - rank(*(const char *const *)b);
}

bool deliver_in_place(const Draft *draft, Error *error) {
    Strings changed = {0};
    for (size_t i = 0; i < draft->touched.count; i++) {
        const char *path = draft->touched.at[i];
        if (str_eq(draft_digest(draft->arena, path), map_get(&draft->originals, path))) {
            continue;
        }
        if (!can_replace(draft, path, error)) {
            return FAIL_IN(error, "nothing was written");
        }
        VEC_PUSH(draft->arena, &changed, path);
    }
    VEC_SORT(&changed, by_rank);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    size_t done = 0;
    while (done < changed.count && replace(draft, changed.at[done], error)) {
        done++;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return done == changed.count ||
           FAIL_IN(error, "%zu of %zu files were written, each whole", done, changed.count);
}
