#include "probe/toolchain.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "cli/command.h"

#define LARGEST_FILE ((size_t)256 << 20)
enum { BUILD_SECONDS = 900 };

Strings toolchain_glob(Arena *arena, const char *directory, const char *pattern) {
    Buf full = buf_new(arena);
    for (const char *c = directory; *c; c++) {
        buf_puts(&full, strchr("*?[\\", *c) ? "\\" : "");
        buf_putc(&full, *c);
    }
    buf_printf(&full, "/%s", pattern);
    Strings paths = {0};
    glob_t found;
    if (glob(full.data, 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            VEC_PUSH(arena, &paths, arena_strdup(arena, found.gl_pathv[i]));
        }
    }
    globfree(&found);
    return paths;
}

const char *toolchain_source_hash(const Rig *rig) {
    Arena *arena = rig->arena;
    const char *const patterns[] = {"*.*", arena_printf(arena, "%s/*.*", rig->adapter->consumer)};
    Buf all = buf_new(arena);
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        Strings paths = toolchain_glob(arena, rig->sources, patterns[i]);
        for (size_t j = 0; j < paths.count; j++) {
            Buf text;
            Error unreadable;
            if (file_read(&text, arena, paths.at[j], LARGEST_FILE, &unreadable)) {
                buf_append(&all, text.data, text.size);
            }
        }
    }
    return arena_strdup(arena, digest_of(all.data, all.size).hex);
}

/* Installing or upgrading a library changes the time of its folder. */
static const char *build_key(const Rig *rig, const Strings *command) {
    Buf key = buf_new(rig->arena);
    buf_puts(&key, toolchain_source_hash(rig));
    for (size_t i = 0; i < command->count; i++) {
        const char *word = command->at[i];
        struct stat status;
        buf_printf(&key, "\n%s", str_starts(word, rig->sources) ? "" : word);
        if (str_starts(word, "-L") && stat(word + 2, &status) == 0) {
            buf_printf(&key, " %lld", (long long)status.st_mtime);
        }
    }
    return arena_strdup(rig->arena, digest_of(key.data, key.size).hex);
}

static const char *first_complaint(Arena *arena, const char *output) {
    Strings lines = strings_split(arena, output, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        if (strstr(lines.at[i], "error") || strstr(lines.at[i], "cannot find") ||
            strstr(lines.at[i], "undefined")) {
            return lines.at[i];
        }
    }
    return lines.at[0];
}

/* Built under another name, so that a run beside this one never starts half a program. */
static bool compile(const Rig *rig, Strings *command, const char *program, const char *packages,
                    Error *error) {
    Arena *arena = rig->arena;
    if (!process_find(arena, command->at[0]) && !file_exists(command->at[0])) {
        return FAIL(error, "there is no C++ compiler '%s'; install g++, or name one in CXX",
                    command->at[0]);
    }
    const char *draft = arena_printf(arena, "%s.%d", program, (int)getpid());
    VEC_PUSH(arena, command, "-o");
    VEC_PUSH(arena, command, draft);
    VEC_PUSH(arena, command, NULL);
    cli_warn("building the %s adapter, once for this prefix", rig->adapter->consumer);
    ProcessResult ran;
    Process process = {.argv = command->at,
                       .environment = (const char *const[]){"LC_ALL=C", NULL},
                       .seconds = BUILD_SECONDS};
    if (!process_run(&ran, arena, &process, error)) {
        return false;
    }
    if (ran.status != 0) {
        return FAIL(error, "the %s adapter does not build (%s); it needs %s",
                    rig->adapter->consumer, first_complaint(arena, ran.err.data), packages);
    }
    return rename(draft, program) == 0 || FAIL(error, "cannot write %s", program);
}

bool toolchain_build(Rig *rig, const Strings *flags, const char *packages, Error *error) {
    Arena *arena = rig->arena;
    const char *compiler = getenv("CXX");
    Strings command = {0};
    VEC_PUSH(arena, &command, compiler && *compiler ? compiler : "c++");
    VEC_PUSH(arena, &command, "-std=c++17");
    VEC_PUSH(arena, &command, "-I");
    VEC_PUSH(arena, &command, rig->sources);
    Strings files =
        toolchain_glob(arena, path_join(arena, rig->sources, rig->adapter->consumer), "*.cc");
    for (size_t i = 0; i < files.count + flags->count; i++) {
        VEC_PUSH(arena, &command, i < files.count ? files.at[i] : flags->at[i - files.count]);
    }
    Error read_only;
    const char *cache = path_cache_home(arena);
    const char *folder = cache ? path_join(arena, cache, "adapters") : NULL;
    if (!folder || !file_make_directory(folder, &read_only) || access(folder, W_OK) != 0) {
        folder = rig->scratch;
    }
    const char *program =
        arena_printf(arena, "%s/%s-%s", folder, rig->adapter->consumer, build_key(rig, &command));
    VEC_PUSH(arena, &rig->argv, program);
    return file_exists(program) || compile(rig, &command, program, packages, error);
}
