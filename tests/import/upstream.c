#include "import/upstream.h"

#include <stdlib.h>

#include "db/shipped.h"
#include "db/user.h"

const char *upstream_release(const char *tag, bool loads_gltf) {
    const char *text = arena_printf(
        test_arena, "void MeshManager::Load() {\n\tuse(extension == \"dae\");\n%s}\n",
        loads_gltf ? "  use(extension == \"gltf\", extension == \"glb\", assimpLoader);\n" : "");
    return repository_commit(test_path("up"), UPSTREAM_FILE, text, tag);
}

const char *upstream_new(void) {
    const char *folder = repository_new("up");
    upstream_release("gz-common90_90.0.0", false);
    return folder;
}

const char *shell(int status, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *argv[] = {"sh", "-c", arena_vprintf(test_arena, format, args), NULL};
    va_end(args);
    const char *home = test_path(".");
    const char *environment[] = {arena_printf(test_arena, "HOME=%s", home),
                                 arena_printf(test_arena, "PATH=%s:%s", BINARY_DIR, getenv("PATH")),
                                 "XDG_DATA_HOME",
                                 "XDG_CACHE_HOME",
                                 "XDG_CONFIG_HOME",
                                 "COLUMNS",
                                 "CANILOAD_STACK",
                                 "CANILOAD_TODAY=2026-01-01",
                                 "http_proxy",
                                 "HTTP_PROXY",
                                 "https_proxy",
                                 "HTTPS_PROXY",
                                 "all_proxy",
                                 "ALL_PROXY",
                                 "no_proxy",
                                 "NO_PROXY",
                                 NULL};
    ProcessResult result;
    assert_ok(process_run(&result, test_arena,
                          &(Process){.argv = argv, .environment = environment, .directory = home},
                          &test_error));
    const char *output = arena_printf(test_arena, "%s%s", result.out.data, result.err.data);
    ck_assert_msg(result.status == status, "'%s' ended with %d: %.1500s", argv[2], result.status,
                  output);
    return output;
}

const char *imported(void) {
    Arena *arena = arena_new();
    Db *db = shipped_db_open(arena);
    assert_ok(user_db_attach(db, test_path(".local/share/caniload/user.db"), &test_error));
    Strings rows = DB_COLUMN(
        db,
        "SELECT version || '=' || holds FROM decision JOIN behaviour USING (component, anchor_hash)"
        " WHERE id = 'gz-common.loads-gltf' AND version NOT IN"
        " (SELECT version FROM main.release WHERE component = 'gz-common') ORDER BY version");
    assert_ok(db_check(db, &test_error));
    const char *text = strings_join(test_arena, &rows, " ");
    arena_free(arena);
    return text;
}
