#include "source/update.h"

#include <string.h>

#include "base/str.h"
#include "source/indexer.h"

typedef struct {
    Db *db;
    const Watched *watched;
    Indexer *indexer;
    UpdateOptions options;
    SourceUpdate done;
} Updater;

static bool lacks_results(Db *db, const char *component, const char *version) {
    return DB_VALUE(
               db,
               "SELECT 1 FROM scope WHERE component = ?1 AND NOT EXISTS (SELECT 1 FROM scope_state"
               " WHERE component = ?1 AND scope_hash = scope.hash AND version = ?2)"
               " UNION ALL SELECT 1 FROM behaviour AS b WHERE component = ?1 AND anchors IS NOT "
               "NULL"
               " AND NOT EXISTS (SELECT 1 FROM decision WHERE component = ?1"
               " AND anchor_hash = b.anchor_hash AND version = ?2)",
               component, version) != NULL;
}

static long count_unreadable(Db *db, const char *component, const char *version) {
    return DB_INTEGER(db,
                      "SELECT count(*) FROM decision WHERE component = ? AND version = ?"
                      " AND instr(reason, ?)",
                      component, version, INDEXER_UNREADABLE);
}

static void write_release(Updater *updater, SourceReleases *list, const SourceRelease *release) {
    Arena *arena = db_arena(updater->db);
    if (!indexer_write(updater->indexer, release)) {
        VEC_PUSH(arena, &updater->done.unreadable, release->version);
    }
    VEC_PUSH(arena, list, *release);
}

/* Reads again what an earlier clone lacked, and keeps the result only if this clone has more. */
static void retry_unreadable(Updater *updater, const SourceRelease *release) {
    Db *db = updater->db;
    long before = count_unreadable(db, updater->watched->id, release->version);
    if (before == 0) {
        return;
    }
    db_script(db, "SAVEPOINT retry");
    write_release(updater, &updater->done.refreshed, release);
    if (count_unreadable(db, updater->watched->id, release->version) >= before) {
        db_script(db, "ROLLBACK TO retry");
        updater->done.refreshed.count--;
    }
    db_script(db, "RELEASE retry");
}

static bool is_same_ref(const SourceRelease *release, Row known) {
    return str_eq(release->url, row_text(known, "url")) &&
           str_eq(release->ref, row_text(known, "ref"));
}

static bool accepts_move(Updater *updater, const SourceRelease *release, const char *pinned) {
    MovedTag moved = {.release = *release, .pinned = pinned};
    moved.shipped =
        DB_VALUE(updater->db, "SELECT 1 FROM main.release WHERE component = ? AND version = ?",
                 updater->watched->id, release->version) != NULL;
    moved.taken = updater->options.accept_moved && (updater->options.afresh || !moved.shipped);
    VEC_PUSH(db_arena(updater->db), &updater->done.moved, moved);
    return moved.taken;
}

/* Whether a release at another commit than the known one takes its place. */
static bool replaces(Updater *updater, const SourceRelease *release, Row known, bool wanted) {
    if (str_eq(release->kind, "tip")) {
        return updater->options.afresh || strcmp(release->date, row_text(known, "date")) >= 0;
    }
    if (str_eq(release->kind, "ref")) {
        return true;
    }
    /* Another repository has its own commit for the same release. */
    return str_eq(release->url, row_text(known, "url"))
               ? accepts_move(updater, release, row_text(known, "commit_id"))
               : wanted;
}

static void update_known(Updater *updater, const SourceRelease *release, Row known) {
    bool afresh = updater->options.afresh;
    SourceReleases *list = afresh ? &updater->done.added : &updater->done.refreshed;
    bool wanted = afresh || lacks_results(updater->db, updater->watched->id, release->version);
    if (str_eq(release->commit, row_text(known, "commit_id"))) {
        if (wanted) {
            write_release(updater, list, release);
        } else {
            retry_unreadable(updater, release);
        }
        return;
    }
    SourceRelease pinned = *release;
    if (replaces(updater, release, known, wanted)) {
        write_release(updater, list, release);
    } else if (wanted && clone_resolve(&pinned.commit, &pinned.date, db_arena(updater->db),
                                       release->clone, row_text(known, "commit_id"))) {
        write_release(updater, list, &pinned);
    }
}

/* `candidates` all have the same version. */
static void update_version(Updater *updater, const SourceRelease *candidates, size_t count) {
    const SourceRelease *release = candidates;
    Row known =
        DB_ROW(updater->db,
               "SELECT url, ref, commit_id, date FROM release WHERE component = ? AND version = ?",
               updater->watched->id, release->version);
    updater->done.seen++;
    if (!known) {
        write_release(updater, &updater->done.added, release);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        release = is_same_ref(&candidates[i], known) && !is_same_ref(release, known)
                      ? &candidates[i]
                      : release;
    }
    update_known(updater, release, known);
}

SourceUpdate source_update(Db *db, const Watched *watched, const SourceReleases *releases,
                           UpdateOptions options) {
    Updater updater = {
        .db = db, .watched = watched, .indexer = indexer_new(db, watched), .options = options};
    const SourceRelease *all = releases->at;
    for (size_t start = 0, end = 0; start < releases->count; start = end) {
        while (end < releases->count && str_eq(all[end].version, all[start].version)) {
            end++;
        }
        update_version(&updater, all + start, end - start);
    }
    updater.done.blobs_read = indexer_blobs_read(updater.indexer);
    return updater.done;
}
