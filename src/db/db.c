#include "db/db.h"

#include <stdlib.h>
#include <string.h>

#include "db/sqlite.h"

/* How long to wait for another process's write to end. */
enum { BUSY_MILLISECONDS = 60 * 1000 };

struct Db {
    Arena *arena;
    sqlite3 *handle; /* NULL until an image is first read */
    const void *image;
    size_t image_size;
    const Snapshot *snapshot;
    Map statements; /* by their SQL */
    Lookups lookups;
    bool failed;
    Error failure;
};

static void close_handle(void *handle) {
    sqlite.close_v2(handle);
}

static void finalize(void *statement) {
    sqlite.finalize(statement);
}

void db_fail(Db *db, const char *format, ...) {
    if (!db->failed) {
        va_list args;
        va_start(args, format);
        error_set(&db->failure, "%s", arena_vprintf(db->arena, format, args));
        va_end(args);
    }
    db->failed = true;
}

static bool succeeded(Db *db, int code) {
    if (code != SQLITE_OK && code != SQLITE_DONE && code != SQLITE_ROW) {
        db_fail(db, "%s", sqlite.errmsg(db->handle));
    }
    return !db->failed;
}

static bool start(Db *db) {
    if (!sqlite_load(&db->failure)) {
        db->failed = true;
        return false;
    }
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    int code = sqlite.open_v2(":memory:", &db->handle, flags, NULL);
    arena_defer(db->arena, close_handle, db->handle);
    return succeeded(db, code) && succeeded(db, sqlite.busy_timeout(db->handle, BUSY_MILLISECONDS));
}

static bool take_bytes(Db *db, const void *bytes, sqlite3_int64 size, unsigned flags) {
    return succeeded(
        db, sqlite.deserialize(db->handle, "main", (unsigned char *)bytes, size, size, flags));
}

/* Whether a statement can be run. */
static bool ready(Db *db) {
    /* Pages are used where they lie, and the lock is taken once and not for each statement. */
    static const char settings[] =
        "PRAGMA main.mmap_size = 1073741824; PRAGMA main.locking_mode = EXCLUSIVE";
    if (!db->handle && !db->failed && start(db) &&
        take_bytes(db, db->image, (sqlite3_int64)db->image_size, SQLITE_DESERIALIZE_READONLY)) {
        succeeded(db, sqlite.exec(db->handle, settings, NULL, NULL, NULL));
    }
    return !db->failed;
}

Db *db_open_image(Arena *arena, const void *bytes, size_t size, const Snapshot *snapshot) {
    Db *db = ARENA_NEW(arena, Db);
    *db = (Db){.arena = arena, .image = bytes, .image_size = size, .snapshot = snapshot};
    return db;
}

bool db_open_memory(Db **out, Arena *arena, Error *error) {
    *out = ARENA_NEW(arena, Db);
    (*out)->arena = arena;
    start(*out);
    return db_check(*out, error);
}

bool db_open_copy(Db **out, Arena *arena, Db *from, Error *error) {
    ready(from);
    if (!db_check(from, error) || !db_open_memory(out, arena, error)) {
        return false;
    }
    sqlite3_int64 size = 0;
    unsigned char *bytes = allocated(sqlite.serialize(from->handle, "main", &size, 0));
    take_bytes(*out, bytes, size, SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    return db_check(*out, error);
}

bool db_save(Db *db, const char *path, const OutputKind *kind, Error *error) {
    ready(db);
    if (!db_check(db, error)) {
        return false;
    }
    sqlite3_int64 size = 0;
    unsigned char *bytes = allocated(sqlite.serialize(db->handle, "main", &size, 0));
    bool ok = output_write(path, kind, bytes, (size_t)size, error);
    sqlite.free(bytes);
    return ok;
}

/* NULL after a failure. */
static sqlite3_stmt *prepare(Db *db, const char *sql) {
    if (!ready(db)) {
        return NULL;
    }
    sqlite3_stmt *prepared = map_get(&db->statements, sql);
    if (!prepared && succeeded(db, sqlite.prepare_v2(db->handle, sql, -1, &prepared, NULL))) {
        arena_defer(db->arena, finalize, prepared);
        map_put(db->arena, &db->statements, sql, prepared);
    }
    return prepared;
}

static Row copy_row(Db *db, sqlite3_stmt *prepared) {
    int columns = sqlite.column_count(prepared);
    const char **row = ARENA_ARRAY(db->arena, const char *, (size_t)columns);
    for (int i = 0; i < columns; i++) {
        row[i] = arena_strdup(db->arena, (const char *)sqlite.column_text(prepared, i));
    }
    return row;
}

Rows db_rows(Db *db, Statement statement) {
    Rows rows = {0};
    sqlite3_stmt *prepared = prepare(db, statement.words[0]);
    if (!prepared) {
        return rows;
    }
    if ((size_t)sqlite.bind_parameter_count(prepared) + 1 != statement.count) {
        db_fail(db, "wrong number of parameters for: %s", statement.words[0]);
        return rows;
    }
    for (size_t i = 1; i < statement.count; i++) {
        succeeded(db, sqlite.bind_text(prepared, (int)i, statement.words[i], -1, SQLITE_STATIC));
    }
    int code = sqlite.step(prepared);
    for (; code == SQLITE_ROW; code = sqlite.step(prepared)) {
        VEC_PUSH(db->arena, &rows, copy_row(db, prepared));
    }
    bool ok = succeeded(db, code);
    sqlite.reset(prepared);
    return ok ? rows : (Rows){0};
}

Row rows_first(Rows rows) {
    return rows.count > 0 ? rows.at[0] : NULL;
}

const char *rows_value(Rows rows) {
    return rows.count > 0 ? rows.at[0][0] : NULL;
}

Strings rows_column(Db *db, Rows rows) {
    Strings column = {ARENA_ARRAY(db->arena, const char *, rows.count), rows.count, rows.count};
    for (size_t i = 0; i < rows.count; i++) {
        column.at[i] = rows.at[i][0];
    }
    return column;
}

size_t db_run(Db *db, Statement statement) {
    db->snapshot = NULL;
    db_rows(db, statement);
    return db->failed ? 0 : (size_t)sqlite.changes(db->handle);
}

void db_script(Db *db, const char *sql) {
    db->snapshot = NULL;
    if (ready(db)) {
        succeeded(db, sqlite.exec(db->handle, sql, NULL, NULL, NULL));
    }
}

void db_insert_rows(Db *db, const char *table, const Rows *rows) {
    Strings marks = DB_COLUMN(db, "SELECT '?' FROM pragma_table_info(?, 'main')", table);
    const char **words = ARENA_ARRAY(db->arena, const char *, marks.count + 1);
    words[0] = arena_printf(db->arena, "INSERT INTO main.%s VALUES (%s)", table,
                            strings_join(db->arena, &marks, ", "));
    for (size_t i = 0; i < rows->count; i++) {
        memcpy(words + 1, rows->at[i], marks.count * sizeof *words);
        db_run(db, (Statement){words, marks.count + 1});
    }
}

void db_put_blob(Db *db, const char *sql, const char *key, const void *bytes, size_t size) {
    sqlite3_stmt *prepared = prepare(db, sql);
    if (prepared && succeeded(db, sqlite.bind_text(prepared, 1, key, -1, SQLITE_STATIC)) &&
        succeeded(db, sqlite.bind_blob64(prepared, 2, bytes, size, SQLITE_STATIC))) {
        succeeded(db, sqlite.step(prepared));
        sqlite.reset(prepared);
    }
}

Buf db_get_blob(Db *db, const char *sql, const char *key) {
    Buf blob = buf_new(db->arena);
    sqlite3_stmt *prepared = prepare(db, sql);
    if (prepared && succeeded(db, sqlite.bind_text(prepared, 1, key, -1, SQLITE_STATIC))) {
        int code = sqlite.step(prepared);
        if (succeeded(db, code) && code == SQLITE_ROW) {
            const void *bytes = sqlite.column_blob(prepared, 0);
            buf_append(&blob, bytes, (size_t)sqlite.column_bytes(prepared, 0));
        }
        sqlite.reset(prepared);
    }
    return blob;
}

typedef struct {
    Arena *arena;
    DbFunction function;
} Definition;

static void call_function(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const Definition *definition = sqlite.user_data(context);
    const char *text = (const char *)sqlite.value_text(values[0]);
    if (text) {
        sqlite.result_text(context, definition->function(definition->arena, text), -1,
                           SQLITE_TRANSIENT);
    }
}

void db_define(Db *db, const char *name, DbFunction function) {
    Definition *definition = ARENA_NEW(db->arena, Definition);
    *definition = (Definition){db->arena, function};
    if (ready(db)) {
        succeeded(db,
                  sqlite.create_function(db->handle, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                         definition, call_function, NULL, NULL));
    }
}

bool db_check(Db *db, Error *error) {
    bool failed = db->failed;
    db->failed = false;
    return !failed || FAIL(error, "%s", db->failure.message);
}

Arena *db_arena(const Db *db) {
    return db->arena;
}

const Snapshot *db_snapshot(const Db *db) {
    return db->snapshot;
}

Lookups *db_lookups(Db *db) {
    return &db->lookups;
}

bool cell_is_true(const char *cell) {
    return cell && strcmp(cell, "1") == 0;
}

long cell_number(const char *cell) {
    return cell ? strtol(cell, NULL, 10) : 0;
}
