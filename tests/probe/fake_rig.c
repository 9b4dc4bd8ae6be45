#include "probe/fake_rig.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/str.h"
#include "support/support.h"

Rig *fake_rig(const Adapter *adapter) {
    Rig *rig = ARENA_NEW(test_arena, Rig);
    *rig = (Rig){.arena = test_arena,
                 .adapter = adapter,
                 .prefix = test_path("prefix"),
                 .sources = SOURCE_DIR "/importers/probe/adapters",
                 .scratch = test_path("scratch"),
                 .seconds = 10};
    assert_ok(file_make_directory(rig->prefix, &test_error));
    assert_ok(file_make_directory(rig->scratch, &test_error));
    setenv("PATH", test_path("bin"), 1);
    setenv("XDG_CACHE_HOME", test_path("cache"), 1);
    unsetenv("CXX");
    return rig;
}

void fake_program(const char *name, const char *script) {
    const char *path = test_file(arena_printf(test_arena, "bin/%s", name),
                                 arena_printf(test_arena, "#!/bin/sh\n%s\n", script));
    ck_assert_int_eq(chmod(path, 0700), 0);
}

const char *fake_rig_setting(const Rig *rig, const char *name) {
    for (size_t i = 0; i < rig->settings.count; i++) {
        if (str_eq(rig->settings.at[i].name, name)) {
            return rig->settings.at[i].value;
        }
    }
    return NULL;
}
