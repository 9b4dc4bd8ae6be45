#include "source/known.h"

#include "base/str.h"
#include "source/indexer.h"

static bool lacks_results(Db *db, const char *component, const char *version) {
    return DB_VALUE(db,
                    "SELECT 1 FROM scope WHERE component = ?1 AND NOT EXISTS (SELECT 1"
                    " FROM scope_state WHERE component = ?1 AND scope_hash = scope.hash"
                    " AND version = ?2)"
                    " UNION ALL SELECT 1 FROM behaviour AS b WHERE component = ?1"
                    " AND anchors IS NOT NULL AND NOT EXISTS (SELECT 1 FROM decision"
                    " WHERE component = ?1 AND anchor_hash = b.anchor_hash AND version = ?2)",
                    component, version) != NULL;
}

const KnownRelease *known_release(Db *db, const char *component, const char *version) {
    Row row = DB_ROW(
        db, "SELECT url, ref, commit_id, date FROM release WHERE component = ? AND version = ?",
        component, version);
    if (!row) {
        return NULL;
    }
    KnownRelease *known = ARENA_NEW(db_arena(db), KnownRelease);
    *known = (KnownRelease){.url = row_text(row, "url"),
                            .ref = row_text(row, "ref"),
                            .commit = row_text(row, "commit_id"),
                            .date = row_text(row, "date"),
                            .lacks_results = lacks_results(db, component, version)};
    known->unreadable = DB_INTEGER(db,
                                   "SELECT count(*) FROM decision WHERE component = ?"
                                   " AND version = ? AND instr(reason, ?)",
                                   component, version, INDEXER_UNREADABLE);
    return known;
}

Map known_releases(Db *db, const char *component) {
    Map all = {0};
    Strings versions = DB_COLUMN(db, "SELECT version FROM release WHERE component = ?", component);
    for (size_t i = 0; i < versions.count; i++) {
        map_put(db_arena(db), &all, versions.at[i],
                (void *)known_release(db, component, versions.at[i]));
    }
    return all;
}

static bool is_same_ref(const KnownRelease *known, const SourceRelease *release) {
    return known && str_eq(release->url, known->url) && str_eq(release->ref, known->ref);
}

const SourceRelease *known_choose(const KnownRelease *known, const SourceReleases *releases,
                                  size_t *place) {
    const SourceRelease *chosen = &releases->at[*place];
    for (; *place < releases->count && str_eq(releases->at[*place].version, chosen->version);
         ++*place) {
        if (is_same_ref(known, &releases->at[*place]) && !is_same_ref(known, chosen)) {
            chosen = &releases->at[*place];
        }
    }
    return chosen;
}

bool known_settles(const KnownRelease *known, const SourceRelease *release) {
    if (!known || known->lacks_results) {
        return false;
    }
    if (str_eq(release->commit, known->commit)) {
        return known->unreadable == 0;
    }
    /* Another repository has its own commit for the same release. */
    return str_eq(release->kind, "tag") && !str_eq(release->url, known->url);
}
