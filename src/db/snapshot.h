/* Sorted rows of text, in a form that is searched where it lies. The build writes the one snapshot
 * that a program reads, so the form is not checked on reading, and is no stored format. */
#ifndef CANILOAD_DB_SNAPSHOT_H
#define CANILOAD_DB_SNAPSHOT_H

#include "db/db.h"

typedef struct {
    const char *name;
    Strings columns;
    Rows rows; /* sorted as strcmp sorts, by as many first columns as will be searched */
} SnapshotView;

/* The views must be in the order of their names. Aligned to 4, the bytes are a Snapshot. */
Buf snapshot_write(Arena *arena, const SnapshotView *views, size_t count);

typedef struct SnapshotSearch SnapshotSearch;

/* For `columns`, as in "id, title". NULL if there is no such view or column. */
SnapshotSearch *snapshot_prepare(Arena *arena, const Snapshot *snapshot, const char *view,
                                 const char *columns);
/* Gives the rows that start with the keys. The text stays in the snapshot. False if there are too
 * many keys. */
bool snapshot_find(Rows *out, Arena *arena, const SnapshotSearch *search, const char *const *keys,
                   size_t key_count);

#endif
