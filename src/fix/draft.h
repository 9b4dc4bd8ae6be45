/* The private copy that is worked on. Each file lies at its own absolute path below the draft's
 * `mirror`, so relative references hold. Nothing of the user's changes until it is delivered. */
#ifndef CANILOAD_FIX_DRAFT_H
#define CANILOAD_FIX_DRAFT_H

#include "fix/extent.h"

typedef struct {
    const void *owner;
    const char *path;
    const char *backup; /* NULL if there was no file */
} DraftStep;

typedef struct {
    Arena *arena;
    const char *folder;
    const char *mirror;
    const char *root; /* the extent's, in the mirror */
    Strings files;    /* all that were copied */
    Strings touched;
    Map originals; /* the digest of each touched file as it was; "" if there was none */
    VEC(DraftStep) steps;
    size_t backups;
} Draft;

/* In `parent`, or with NULL among the temporary files. `left_out` is a path not to copy, or NULL.
 * It is removed with the arena, or when the process is killed. */
bool draft_open(Draft *out, Arena *arena, const Extent *extent, const char *parent,
                const char *left_out, Error *error);
/* Where the draft has an absolute path. */
NEVER_NULL const char *draft_path(const Draft *draft, const char *original);
bool draft_holds(const Draft *draft, const char *path);

/* These can be undone for each owner, until it keeps them. With NULL bytes the file is removed. */
bool draft_put(Draft *draft, const void *owner, const char *path, const Buf *bytes, Error *error);
bool draft_copy(Draft *draft, const void *owner, const char *from, const char *to, Error *error);
void draft_undo(Draft *draft, const void *owner);
void draft_keep(Draft *draft, const void *owner);

/* Of the file's bytes; "" if there is no such file. */
NEVER_NULL const char *draft_digest(Arena *arena, const char *path);

#endif
