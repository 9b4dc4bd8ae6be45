#include "stack/freshness.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "db/user.h"

static const char *today(Db *db) {
    const char *given = getenv("CANILOAD_TODAY");
    if (!given || !*given) {
        return DB_VALUE(db, "SELECT date('now')");
    }
    if (!str_eq(DB_VALUE(db, "SELECT date(?, '+0 days')", given), given)) {
        db_fail(db, "CANILOAD_TODAY=%.100s: write a date as 2026-08-25", given);
    }
    return given;
}

/* The table is no part of the format: a database has it once an import has reached a server. */
void freshness_record(Db *db, const char *source) {
    db_script(db,
              "CREATE TABLE IF NOT EXISTS user.checked (\n"
              "  source TEXT NOT NULL PRIMARY KEY,  -- a component id, packages or registry\n"
              "  date   TEXT NOT NULL               -- the day on which upstream last answered\n"
              ") STRICT, WITHOUT ROWID");
    DB_RUN(db,
           "INSERT INTO user.checked VALUES (?1, ?2)"
           " ON CONFLICT DO UPDATE SET date = ?2 WHERE date <> ?2",
           source, today(db));
}

static Strings sources_of(Db *db, const Stack *stack) {
    Strings sources = {0};
    Strings components = DB_COLUMN(db, "SELECT id FROM component WHERE repositories IS NOT NULL");
    for (size_t i = 0; i < components.count; i++) {
        if (stack_get(stack, components.at[i])) {
            VEC_PUSH(db_arena(db), &sources, components.at[i]);
        }
    }
    if (DB_VALUE(db, "SELECT 1 FROM stack WHERE id = ? AND kind = 'ros'", stack->curated)) {
        VEC_PUSH(db_arena(db), &sources, FRESHNESS_PACKAGES);
    }
    return sources;
}

/* NULL if any was never checked. A day still to come was written under a wrong clock. */
static const char *oldest_check(Db *db, const Strings *sources) {
    if (!user_db_is_attached(db) ||
        !DB_VALUE(db, "SELECT 1 FROM user.sqlite_schema WHERE name = 'checked'")) {
        return NULL;
    }
    const char *now = today(db);
    const char *oldest = now;
    for (size_t i = 0; oldest && i < sources->count; i++) {
        oldest = DB_VALUE(db,
                          "SELECT min(date(date), ?) FROM user.checked"
                          " WHERE source = ? AND date <= date(?, '+1 day')",
                          oldest, sources->at[i], now);
    }
    return oldest;
}

const char *freshness_date(Db *db, const Stack *stack) {
    Strings sources = stack->curated ? sources_of(db, stack) : (Strings){0};
    if (sources.count == 0) {
        return NULL;
    }
    /* Of all components together, since one whose upstream is quiet is not out of date. */
    const char *shipped = DB_VALUE(db, "SELECT date(max(date)) FROM main.release");
    const char *checked = oldest_check(db, &sources);
    return checked && (!shipped || strcmp(checked, shipped) > 0) ? checked : shipped;
}

bool freshness_has_lapsed(Db *db, const char *date) {
    return DB_INTEGER(db, "SELECT CAST(julianday(?) - julianday(?) AS INTEGER)", today(db), date) >
           FRESHNESS_DAYS;
}
