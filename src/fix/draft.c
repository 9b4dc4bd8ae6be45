#include "fix/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/path.h"
#include "base/relative.h"
#include "base/str.h"
#include "gltf/edit/asset.h"
#include "robot/walk.h"

const char *draft_path(const Draft *draft, const char *original) {
    return arena_printf(draft->arena, "%s%s", draft->mirror, original[1] ? original : "");
}

bool draft_holds(const Draft *draft, const char *path) {
    return path_is_within(draft->mirror, path);
}

static bool copy_file(const char *from, const char *to, Error *error) {
    struct stat status;
    int source = open(from, O_RDONLY | O_CLOEXEC);
    int copy = source >= 0 && fstat(source, &status) == 0
                   ? open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status.st_mode & 0777)
                   : -1;
    ssize_t sent = copy < 0 ? -1 : 1;
    while (sent > 0) {
        sent = sendfile(copy, source, NULL, INT_MAX);
    }
    bool ok = sent == 0 || FAIL(error, "cannot copy %s: %s", from, strerror(errno));
    if (copy >= 0) {
        close(copy);
    }
    if (source >= 0) {
        close(source);
    }
    return ok;
}

typedef struct {
    Draft *draft;
    const Extent *extent;
    const char *left_out;
} Copier;

/* It leads to the copy of what it led to, or else to the same as before. */
static bool copy_link(const Copier *copier, const char *path, const char *to, Error *error) {
    Arena *arena = copier->draft->arena;
    char written[PATH_MAX] = "";
    const char *real = path_real(arena, path);
    const char *target = real && extent_in_tree(copier->extent, real)
                             ? path_from(arena, path_directory(arena, path), real)
                             : real;
    if (!target && readlink(path, written, sizeof written - 1) >= 0) {
        target = written;
    }
    return (target && symlink(target[0] ? target : ".", to) == 0) ||
           FAIL(error, "cannot copy the link %s: %s", path, strerror(errno));
}

/* NOLINTNEXTLINE(misc-no-recursion): no link is followed, and lstat refuses a path that is too
 * long. */
static bool copy_entry(const Copier *copier, const char *path, Error *error) {
    Draft *draft = copier->draft;
    const char *to = draft_path(draft, path);
    struct stat status;
    if (str_eq(path, copier->left_out) || str_eq(path, draft->folder) ||
        str_eq(path_name(path), ".git") || file_is_regular(to)) {
        return true;
    }
    if (lstat(path, &status) != 0) {
        return FAIL(error, "cannot copy %s: %s", path, strerror(errno));
    }
    const char *real =
        S_ISLNK(status.st_mode) && file_is_regular(path) ? path_real(draft->arena, path) : NULL;
    if (S_ISREG(status.st_mode) ||
        (real && (file_kind(real) != FILE_OTHER || asset_is_side_name(real)))) {
        VEC_PUSH(draft->arena, &draft->files, to);
        return copy_file(path, to, error);
    }
    if (!S_ISDIR(status.st_mode)) {
        return !S_ISLNK(status.st_mode) || lstat(to, &status) == 0 ||
               copy_link(copier, path, to, error);
    }
    Strings names;
    bool ok = file_make_directory(to, error) && file_list(&names, draft->arena, path, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        ok = copy_entry(copier, path_join(draft->arena, path, names.at[i]), error);
    }
    return ok;
}

bool draft_open(Draft *out, Arena *arena, const Extent *extent, const char *parent,
                const char *left_out, Error *error) {
    *out = (Draft){.arena = arena};
    const char *folder = NULL;
    if (!(parent ? file_scratch_directory_in(&folder, arena, parent, error)
                 : file_scratch_directory(&folder, arena, error))) {
        return false;
    }
    out->folder = path_real(arena, folder);
    out->mirror = path_join(arena, out->folder, "copy");
    out->root = draft_path(out, extent->root);
    Copier copier = {out, extent, left_out};
    Strings all = {0};
    strings_append(arena, &all, &extent->trees);
    strings_append(arena, &all, &extent->files);
    for (size_t i = 0; i < all.count; i++) {
        if (!file_make_directory(path_directory(arena, draft_path(out, all.at[i])), error) ||
            !copy_entry(&copier, all.at[i], error)) {
            return false;
        }
    }
    return true;
}

const char *draft_digest(Arena *arena, const char *path) {
    Arena *scratch = arena_new();
    Buf bytes;
    Error ignored;
    Digest digest = {""};
    if (file_read_regular(&bytes, scratch, path, SIZE_MAX / 4, &ignored)) {
        digest = digest_of(bytes.data, bytes.size);
    }
    arena_free(scratch);
    return arena_strdup(arena, digest.hex);
}

static bool set_aside(Draft *draft, const void *owner, const char *path, Error *error) {
    Arena *arena = draft->arena;
    DraftStep step = {owner, arena_strdup(arena, path), NULL};
    if (!map_get(&draft->originals, path)) {
        map_put(arena, &draft->originals, path, (void *)draft_digest(arena, path));
        VEC_PUSH(arena, &draft->touched, step.path);
    }
    if (file_exists(path)) {
        step.backup = arena_printf(arena, "%s/%zu", draft->folder, draft->backups++);
    }
    VEC_PUSH(arena, &draft->steps, step);
    return !step.backup || rename(path, step.backup) == 0 ||
           FAIL(error, "cannot move %s: %s", path, strerror(errno));
}

bool draft_put(Draft *draft, const void *owner, const char *path, const Buf *bytes, Error *error) {
    struct stat status = {.st_mode = 0666};
    stat(path, &status);
    if (!set_aside(draft, owner, path, error)) {
        return false;
    }
    if (!bytes) {
        return true;
    }
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status.st_mode & 0777);
    bool ok = (file >= 0 && file_write_descriptor(file, bytes->data, bytes->size)) ||
              FAIL(error, "cannot write %s: %s", path, strerror(errno));
    if (file >= 0) {
        close(file);
    }
    return ok;
}

bool draft_copy(Draft *draft, const void *owner, const char *from, const char *to, Error *error) {
    return set_aside(draft, owner, to, error) && copy_file(from, to, error);
}

static void settle(Draft *draft, const void *owner, bool undo) {
    for (size_t i = draft->steps.count; i-- > 0;) {
        const DraftStep *step = &draft->steps.at[i];
        if (step->owner == owner && undo) {
            unlink(step->path);
        }
        if (step->owner == owner && step->backup) {
            undo ? rename(step->backup, step->path) : unlink(step->backup);
        }
    }
    size_t left = 0;
    for (size_t i = 0; i < draft->steps.count; i++) {
        if (draft->steps.at[i].owner != owner) {
            draft->steps.at[left++] = draft->steps.at[i];
        }
    }
    draft->steps.count = left;
}

void draft_undo(Draft *draft, const void *owner) {
    settle(draft, owner, true);
}

void draft_keep(Draft *draft, const void *owner) {
    settle(draft, owner, false);
}
