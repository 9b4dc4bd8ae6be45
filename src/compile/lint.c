#include "compile/lint.h"

#include "base/file.h"
#include "base/path.h"

static bool run_rule(Strings *faults, Db *db, const char *path, Error *error) {
    Arena *arena = db_arena(db);
    Buf sql;
    if (!file_read(&sql, arena, path, (size_t)1 << 20, error)) {
        return false;
    }
    Strings messages = DB_COLUMN(db, sql.data);
    for (size_t i = 0; i < messages.count; i++) {
        VEC_PUSH(arena, faults,
                 arena_printf(arena, "%s: %s", path_stem(arena, path), messages.at[i]));
    }
    return db_check(db, error) || FAIL_IN(error, "%s", path);
}

bool lint_database(Strings *out, Db *db, const char *schema, Error *error) {
    Arena *arena = db_arena(db);
    const char *folder = path_join(arena, schema, "lint");
    *out = (Strings){0};
    Strings names;
    bool ok = file_list(&names, arena, folder, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        ok = run_rule(out, db, path_join(arena, folder, names.at[i]), error);
    }
    return ok;
}
