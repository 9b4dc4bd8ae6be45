#include "source/update.h"

#include <string.h>

#include "base/str.h"
#include "source/indexer.h"

typedef struct {
    Db *db;
    const Watched *watched;
    Indexer *indexer;
    UpdateMode mode;
    SourceUpdate done;
} Updater;

enum { KNOWN_URL, KNOWN_REF, KNOWN_COMMIT, KNOWN_DATE, KNOWN_LINE };

static bool lacks_results(Db *db, const char *component, const char *version) {
    return DB_VALUE(db,
                    "SELECT 1 FROM scope WHERE component = ?1 AND NOT EXISTS (SELECT 1 FROM scope_state"
                    " WHERE component = ?1 AND scope_hash = scope.hash AND version = ?2)"
                    " UNION ALL SELECT 1 FROM behaviour AS b WHERE component = ?1 AND anchors IS NOT NULL"
                    " AND NOT EXISTS (SELECT 1 FROM decision WHERE component = ?1"
                    " AND anchor_hash = b.anchor_hash AND version = ?2)",
                    component, version) != NULL;
}

static long count_unreadable(Db *db, const char *component, const char *version) {
    return cell_number(DB_VALUE(db,
                                "SELECT count(*) FROM decision WHERE component = ? AND version = ?"
                                " AND instr(reason, ?)",
                                component, version, INDEXER_UNREADABLE));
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
    return str_eq(release->url, known[KNOWN_URL]) && str_eq(release->ref, known[KNOWN_REF]);
}

/* Whether a release at another commit than the known one takes its place. */
static bool replaces(Updater *updater, const SourceRelease *release, Row known) {
    if (str_eq(release->kind, "tip")) {
        return strcmp(release->date, known[KNOWN_DATE]) >= 0;
    }
    if (str_eq(release->kind, "ref")) {
        return true;
    }
    /* Another repository has its own commit for the same release. */
    if (!str_eq(release->url, known[KNOWN_URL])) {
        return lacks_results(updater->db, updater->watched->id, release->version);
    }
    VEC_PUSH(db_arena(updater->db), &updater->done.moved, (MovedTag){*release, known[KNOWN_COMMIT]});
    return updater->mode == UPDATE_ACCEPT_MOVED;
}

/* `candidates` all have the same version. */
static void update_version(Updater *updater, const SourceRelease *candidates, size_t count) {
    const char *component = updater->watched->id;
    const SourceRelease *release = candidates;
    Row known = updater->mode == UPDATE_AFRESH
                    ? NULL
                    : DB_ROW(updater->db,
                             "SELECT url, ref, commit_id, date, line FROM release WHERE component = ? AND version = ?",
                             component, release->version);
    updater->done.seen++;
    if (!known) {
        write_release(updater, &updater->done.added, release);
        return;
    }
    for (size_t i = count; i-- > 0;) {
        release = is_same_ref(&candidates[i], known) ? &candidates[i] : release;
    }
    bool same = str_eq(release->commit, known[KNOWN_COMMIT]);
    if (same ? lacks_results(updater->db, component, release->version) : replaces(updater, release, known)) {
        write_release(updater, &updater->done.refreshed, release);
    } else if (same) {
        retry_unreadable(updater, release);
    }
}

SourceUpdate source_update(Db *db, const Watched *watched, const Clones *clones,
                           const SourceReleases *refs, UpdateMode mode) {
    Updater updater = {.db = db, .watched = watched, .indexer = indexer_new(db, watched), .mode = mode};
    SourceReleases all = releases_list(&updater.done.broken, db_arena(db), watched, clones);
    for (size_t start = 0, end = 0; start < all.count; start = end) {
        while (end < all.count && str_eq(all.at[end].version, all.at[start].version)) {
            end++;
        }
        update_version(&updater, all.at + start, end - start);
    }
    for (size_t i = 0; i < refs->count; i++) {
        update_version(&updater, &refs->at[i], 1);
    }
    updater.done.blobs_read = indexer_blobs_read(updater.indexer);
    return updater.done;
}
