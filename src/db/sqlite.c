#include "db/sqlite.h"

#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

#include "base/attributes.h"

Sqlite sqlite;

bool sqlite_load(Error *error) {
#define SQLITE_SYMBOL(name) {"sqlite3_" #name, offsetof(Sqlite, name)},
    static const struct {
        const char *name;
        size_t offset;
    } symbols[] = {SQLITE_FUNCTIONS(SQLITE_SYMBOL)};
    if (sqlite.open_v2) {
        return true;
    }
    Sqlite loaded;
    void *library = dlopen("libsqlite3.so.0", RTLD_LAZY);
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        void *function = library ? dlsym(library, symbols[i].name) : NULL;
        if (!function) {
            return FAIL(error, "cannot load SQLite: %s", dlerror());
        }
        memcpy((char *)&loaded + symbols[i].offset, (const void *)&function, sizeof function);
    }
    sqlite = loaded;
    sqlite.config(SQLITE_CONFIG_SINGLETHREAD);
    sqlite.config(SQLITE_CONFIG_MEMSTATUS, 0);
    /* Otherwise each database starts by touching twenty pages of cache that it may never use. */
    sqlite.config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    return true;
}
