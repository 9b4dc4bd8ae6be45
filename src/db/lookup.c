#include "db/lookup.h"

#include "db/snapshot.h"

enum { VIEW, COLUMNS, KEYS };

/* The SQL of a look-up, given the view's `sql` and the names of all its columns. */
static const char *select_sql(Arena *arena, const char *columns, const char *sql, const char *all,
                              size_t keys) {
    Strings names = strings_split(arena, all, ',');
    Buf text = buf_new(arena);
    buf_printf(&text, "SELECT %s FROM (%s)", columns, sql);
    for (size_t i = 0; i < keys && i < names.count; i++) {
        buf_printf(&text, " %s %s = ?", i == 0 ? "WHERE" : "AND", names.at[i]);
    }
    for (size_t i = keys; i < names.count; i++) {
        buf_printf(&text, "%s %s", i == keys ? " ORDER BY" : ",", names.at[i]);
    }
    return text.data;
}

static Rows from_sql(Db *db, Statement lookup) {
    Arena *arena = db_arena(db);
    const char *const *words = lookup.words;
    size_t keys = lookup.count - KEYS;
    const char *name = arena_printf(arena, "%s %zu %s", words[VIEW], keys, words[COLUMNS]);
    const char *sql = map_get(&db_lookups(db)->sql, name);
    if (!sql) {
        Row view = DB_ROW(db, "SELECT sql, columns FROM lookup WHERE name = ?", words[VIEW]);
        if (!view) {
            db_fail(db, "there is no look-up named %s", words[VIEW]);
            return (Rows){0};
        }
        sql = select_sql(arena, words[COLUMNS], view[0], view[1], keys);
        map_put(arena, &db_lookups(db)->sql, name, (void *)sql);
    }
    const char **statement = ARENA_ARRAY(arena, const char *, keys + 1);
    statement[0] = sql;
    for (size_t i = 0; i < keys; i++) {
        statement[i + 1] = words[KEYS + i];
    }
    return db_rows(db, (Statement){statement, keys + 1});
}

Rows lookup_rows(Db *db, Statement lookup) {
    const char *const *words = lookup.words;
    const Snapshot *snapshot = db_snapshot(db);
    if (!snapshot) {
        return from_sql(db, lookup);
    }
    Arena *arena = db_arena(db);
    const char *addresses[] = {words[VIEW], words[COLUMNS]};
    SnapshotSearch *search = MAP_GET(&db_lookups(db)->searches, addresses);
    if (!search) {
        search = snapshot_prepare(arena, snapshot, words[VIEW], words[COLUMNS]);
        MAP_PUT(arena, &db_lookups(db)->searches, addresses, search);
    }
    Rows rows = {0};
    if (!search || !snapshot_find(&rows, arena, search, words + KEYS, lookup.count - KEYS)) {
        db_fail(db, "there is no look-up named %s with the columns %s", words[VIEW],
                words[COLUMNS]);
    }
    return rows;
}

Buf lookup_snapshot(Db *db) {
    Arena *arena = db_arena(db);
    Rows views = DB_ROWS(db, "SELECT name, columns FROM lookup ORDER BY name");
    SnapshotView *all = ARENA_ARRAY(arena, SnapshotView, views.count);
    for (size_t i = 0; i < views.count; i++) {
        Row view = views.at[i];
        all[i] = (SnapshotView){view[0], strings_split(arena, view[1], ','),
                                from_sql(db, DB_STATEMENT(view[0], view[1]))};
    }
    return snapshot_write(arena, all, views.count);
}
