/* The reference renderer. Its prefix is adapters/threejs of a checkout, after `npm ci` there. */
#include "base/file.h"
#include "base/path.h"
#include "probe/adapters.h"
#include "probe/identity.h"
#include "probe/service.h"

/* Starting the browser and compiling its first shaders take longer than any one model. */
enum { START_SECONDS = 90 };

static bool detect(Arena *arena, const char *prefix) {
    return file_exists(path_join(arena, prefix, "reference.js")) &&
           file_exists(path_join(arena, prefix, "package.json"));
}

static const char *find_browser(Arena *arena) {
    static const char *const NAMES[] = {"chromium", "chromium-browser", "google-chrome"};
    const char *program = NULL;
    for (size_t i = 0; !program && i < COUNT_OF(NAMES); i++) {
        program = process_find(arena, NAMES[i]);
    }
    return program;
}

static bool prepare(Rig *rig, Error *error) {
    Arena *arena = rig->arena;
    const char *node = process_find(arena, "node");
    const char *browser = find_browser(arena);
    if (!node) {
        return FAIL(error, "node is not on PATH: install the packages nodejs and npm");
    }
    if (!browser) {
        return FAIL(error, "chromium is not on PATH: install the package chromium");
    }
    if (!file_is_directory(path_join(arena, rig->prefix, "node_modules/three"))) {
        return FAIL(error, "three.js is not installed: run `npm ci` in %s", rig->prefix);
    }
    const char *argv[] = {node, path_join(arena, rig->prefix, "reference.js"), browser,
                          path_join(arena, rig->scratch, "profile"), NULL};
    Process process = {.argv = argv, .seconds = rig->seconds + START_SECONDS};
    Service *service = NULL;
    const char *ready = NULL;
    if (!service_start(&service, arena, &process, rig->scratch, error) ||
        !service_ask(&ready, arena, service, NULL, error)) {
        return false;
    }
    rig->state = service;
    VEC_PUSH(arena, &rig->argv, node);
    return true;
}

static bool run(ProcessResult *out, Arena *arena, Rig *rig, const Process *process, Error *error) {
    const char *request = process->argv[rig->argv.count];
    const char *answer = NULL;
    if (!service_ask(&answer, arena, rig->state, request, error)) {
        return false;
    }
    const char *log = json_string(json_from_text(arena, answer), "log");
    if (!log) {
        return FAIL(error, "the three.js adapter answered \"%s\"", answer);
    }
    *out = (ProcessResult){.out = buf_new(arena), .err = buf_new(arena)};
    buf_puts(&out->err, log);
    return true;
}

static bool identify(Rig *rig, const cJSON *result, Error *error) {
    const cJSON *versions = json_get(result, "versions");
    const char *three = json_string(versions, "three");
    const char *browser = json_string(versions, "chromium");
    if (!three || !browser) {
        return FAIL(error, "the three.js adapter did not give its versions");
    }
    identity_add(rig, "threejs", arena_strdup(rig->arena, three));
    VEC_PUSH(rig->arena, &rig->origins, arena_printf(rig->arena, "npm, in Chromium %s", browser));
    return true;
}

const Adapter THREEJS_ADAPTER = {
    .consumer = "threejs",
    .detect = detect,
    .prepare = prepare,
    .run = run,
    .identify = identify,
    .needs_to_draw = "a Chromium that has SwiftShader",
};
