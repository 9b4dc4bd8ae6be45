#include "db/db.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/map.h"

/* How long to wait for another process's write to end. */
enum { BUSY_MILLISECONDS = 60 * 1000 };

struct Db {
    Arena *arena;
    sqlite3 *handle;
    Map statements; /* by their SQL */
    Map constants;  /* the Rows of db_constant_rows, by their SQL */
    bool failed;
    Error failure;
};

static void close_handle(void *handle) {
    sqlite3_close_v2(handle);
}

static void finalize(void *statement) {
    sqlite3_finalize(statement);
}

static bool succeeded(Db *db, int code) {
    if (code != SQLITE_OK && code != SQLITE_DONE && code != SQLITE_ROW && !db->failed) {
        db->failed = true;
        error_set(&db->failure, "%s", sqlite3_errmsg(db->handle));
    }
    return !db->failed;
}

void db_tune_for_one_thread(void) {
    sqlite3_config(SQLITE_CONFIG_SINGLETHREAD);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    /* Otherwise each database starts by touching twenty pages of cache that it may never use. */
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

bool db_open_memory(Db **out, Arena *arena, Error *error) {
    Db *db = ARENA_NEW(arena, Db);
    db->arena = arena;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    int code = sqlite3_open_v2(":memory:", &db->handle, flags, NULL);
    arena_defer(arena, close_handle, db->handle);
    if (succeeded(db, code)) {
        sqlite3_busy_timeout(db->handle, BUSY_MILLISECONDS);
    }
    *out = db;
    return db_check(db, error);
}

static bool open_bytes(Db **out, Arena *arena, unsigned char *bytes, sqlite3_int64 size,
                       unsigned flags, Error *error) {
    if (!db_open_memory(out, arena, error)) {
        return false;
    }
    succeeded(*out, sqlite3_deserialize((*out)->handle, "main", bytes, size, size, flags));
    return db_check(*out, error);
}

bool db_open_image(Db **out, Arena *arena, const void *bytes, size_t size, Error *error) {
    if (!open_bytes(out, arena, (unsigned char *)bytes, (sqlite3_int64)size,
                    SQLITE_DESERIALIZE_READONLY, error)) {
        return false;
    }
    /* Pages are used where they lie, and the lock is taken once and not for each statement. */
    db_script(*out, "PRAGMA main.mmap_size = 1073741824; PRAGMA main.locking_mode = EXCLUSIVE");
    return db_check(*out, error);
}

bool db_open_copy(Db **out, Arena *arena, Db *from, Error *error) {
    sqlite3_int64 size = 0;
    unsigned char *bytes = allocated(sqlite3_serialize(from->handle, "main", &size, 0));
    return open_bytes(out, arena, bytes, size,
                      SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE, error);
}

bool db_save(Db *db, const char *path, Error *error) {
    if (!db_check(db, error)) {
        return false;
    }
    sqlite3_int64 size = 0;
    unsigned char *bytes = allocated(sqlite3_serialize(db->handle, "main", &size, 0));
    bool ok = file_write(path, bytes, (size_t)size, error);
    sqlite3_free(bytes);
    return ok;
}

/* NULL after a failure. */
static sqlite3_stmt *prepare(Db *db, const char *sql) {
    if (db->failed) {
        return NULL;
    }
    sqlite3_stmt *prepared = map_get(&db->statements, sql);
    if (!prepared && succeeded(db, sqlite3_prepare_v2(db->handle, sql, -1, &prepared, NULL))) {
        arena_defer(db->arena, finalize, prepared);
        map_put(db->arena, &db->statements, sql, prepared);
    }
    return prepared;
}

static Row copy_row(Db *db, sqlite3_stmt *prepared) {
    int columns = sqlite3_column_count(prepared);
    const char **row = ARENA_ARRAY(db->arena, const char *, (size_t)columns);
    for (int i = 0; i < columns; i++) {
        row[i] = arena_strdup(db->arena, (const char *)sqlite3_column_text(prepared, i));
    }
    return row;
}

Rows db_rows(Db *db, Statement statement) {
    Rows rows = {0};
    sqlite3_stmt *prepared = prepare(db, statement.words[0]);
    if (!prepared) {
        return rows;
    }
    if ((size_t)sqlite3_bind_parameter_count(prepared) + 1 != statement.count) {
        db->failed = true;
        error_set(&db->failure, "wrong number of parameters for: %s", statement.words[0]);
        return rows;
    }
    for (size_t i = 1; i < statement.count; i++) {
        succeeded(db, sqlite3_bind_text(prepared, (int)i, statement.words[i], -1, SQLITE_STATIC));
    }
    int code = sqlite3_step(prepared);
    for (; code == SQLITE_ROW; code = sqlite3_step(prepared)) {
        VEC_PUSH(db->arena, &rows, copy_row(db, prepared));
    }
    bool ok = succeeded(db, code);
    sqlite3_reset(prepared);
    return ok ? rows : (Rows){0};
}

Rows db_constant_rows(Db *db, const char *sql) {
    Rows *rows = map_get(&db->constants, sql);
    if (!rows) {
        rows = ARENA_NEW(db->arena, Rows);
        *rows = DB_ROWS(db, sql);
        map_put(db->arena, &db->constants, sql, db->failed ? NULL : rows);
    }
    return *rows;
}

Row db_row(Db *db, Statement statement) {
    Rows rows = db_rows(db, statement);
    return rows.count > 0 ? rows.at[0] : NULL;
}

const char *db_value(Db *db, Statement statement) {
    Row row = db_row(db, statement);
    return row ? row[0] : NULL;
}

Strings db_column(Db *db, Statement statement) {
    Rows rows = db_rows(db, statement);
    Strings column = {0};
    for (size_t i = 0; i < rows.count; i++) {
        VEC_PUSH(db->arena, &column, rows.at[i][0]);
    }
    return column;
}

size_t db_run(Db *db, Statement statement) {
    db_rows(db, statement);
    return db->failed ? 0 : (size_t)sqlite3_changes(db->handle);
}

void db_script(Db *db, const char *sql) {
    if (!db->failed) {
        succeeded(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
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
    if (prepared && succeeded(db, sqlite3_bind_text(prepared, 1, key, -1, SQLITE_STATIC)) &&
        succeeded(db, sqlite3_bind_blob64(prepared, 2, bytes, size, SQLITE_STATIC))) {
        succeeded(db, sqlite3_step(prepared));
        sqlite3_reset(prepared);
    }
}

Buf db_get_blob(Db *db, const char *sql, const char *key) {
    Buf blob = buf_new(db->arena);
    sqlite3_stmt *prepared = prepare(db, sql);
    if (prepared && succeeded(db, sqlite3_bind_text(prepared, 1, key, -1, SQLITE_STATIC))) {
        int code = sqlite3_step(prepared);
        if (succeeded(db, code) && code == SQLITE_ROW) {
            const void *bytes = sqlite3_column_blob(prepared, 0);
            buf_append(&blob, bytes, (size_t)sqlite3_column_bytes(prepared, 0));
        }
        sqlite3_reset(prepared);
    }
    return blob;
}

typedef struct {
    Arena *arena;
    DbFunction function;
} Definition;

static void call_function(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const Definition *definition = sqlite3_user_data(context);
    const char *text = (const char *)sqlite3_value_text(values[0]);
    if (text) {
        sqlite3_result_text(context, definition->function(definition->arena, text), -1,
                            SQLITE_TRANSIENT);
    }
}

void db_define(Db *db, const char *name, DbFunction function) {
    Definition *definition = ARENA_NEW(db->arena, Definition);
    *definition = (Definition){db->arena, function};
    succeeded(db, sqlite3_create_function(db->handle, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                          definition, call_function, NULL, NULL));
}

bool db_check(Db *db, Error *error) {
    bool failed = db->failed;
    db->failed = false;
    return !failed || FAIL(error, "%s", db->failure.message);
}

Arena *db_arena(const Db *db) {
    return db->arena;
}

bool cell_is_true(const char *cell) {
    return cell && strcmp(cell, "1") == 0;
}

long cell_number(const char *cell) {
    return cell ? strtol(cell, NULL, 10) : 0;
}
