/* Whole files and folders; output.h writes them. Every message names the path. */
#ifndef CANILOAD_BASE_FILE_H
#define CANILOAD_BASE_FILE_H

#include "base/buf.h"
#include "base/error.h"
#include "base/vec.h"

/* Reads a file, or standard input for "-". More than `limit` bytes is an error that names it. */
bool file_read(Buf *out, Arena *arena, const char *path, size_t limit, Error *error);

/* The same for a file that the user did not name, where a pipe or a device could be read for ever.
 */
bool file_read_regular(Buf *out, Arena *arena, const char *path, size_t limit, Error *error);
/* Reads to the end, up to the buffer's ceiling. `name` is for the message. */
bool file_read_descriptor(Buf *out, int descriptor, const char *name, Error *error);

/* Whether the text is anywhere among its bytes. */
bool file_holds(bool *out, const char *path, const char *text, Error *error);

/* Writes every byte; on failure errno says why. */
bool file_write_descriptor(int descriptor, const void *bytes, size_t size);

/* These follow symbolic links. */
bool file_exists(const char *path);
bool file_is_regular(const char *path);
bool file_is_directory(const char *path);

/* The names in a folder, sorted, without "." and "..". */
bool file_list(Strings *out, Arena *arena, const char *directory, Error *error);

typedef struct {
    const char *name;
    bool regular; /* false also where the listing does not say */
} FileEntry;
typedef VEC(FileEntry) FileEntries;
/* The same, for a caller that would otherwise ask what each one is. */
bool file_entries(FileEntries *out, Arena *arena, const char *directory, Error *error);
Strings file_entry_names(Arena *arena, const FileEntries *entries);

/* What a shell pattern matches, from the folder on, sorted. */
Strings file_glob(Arena *arena, const char *folder, const char *pattern);
/* Makes the folder and its parents where they are missing. */
bool file_make_directory(const char *path, Error *error);
/* A new private folder under $TMPDIR, removed with all its contents when the arena is freed,
 * or the process is killed. */
bool file_scratch_directory(const char **out, Arena *arena, Error *error);
bool file_scratch_directory_in(const char **out, Arena *arena, const char *parent, Error *error);
/* Removes what it can of a file or folder, and follows no link. */
void file_remove_tree(const char *path);

#endif
