#include "db/sqlite.h"

Sqlite sqlite;

bool sqlite_load(Error *error) {
    static const char *const names[] = {SQLITE_FUNCTIONS(DEFERRED_NAME)};
    bool first = !sqlite.bind_blob64;
    if (!deferred_load(&sqlite, sizeof sqlite, "libsqlite3.so.0", names, error)) {
        return false;
    }
    if (first) {
        sqlite.config(SQLITE_CONFIG_SINGLETHREAD);
        sqlite.config(SQLITE_CONFIG_MEMSTATUS, 0);
        /* Otherwise each database starts by touching twenty pages of cache that it may never use.
         */
        sqlite.config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    }
    return true;
}
