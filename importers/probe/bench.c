#include "probe/bench.h"

#include <math.h>
#include <string.h>
#include <sys/resource.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/path.h"
#include "probe/generate.h"
#include "probe/measure.h"
#include "probe/toolchain.h"
#include "probe/tree.h"

bool bench_request(Trial *out, Bench *bench, const cJSON *request, const char *directory,
                   Error *error) {
    Arena *arena = bench->rig.arena;
    if (!trial_run(out, arena, &bench->rig, request, directory, error)) {
        return false;
    }
    Strings log = {0};
    for (size_t i = 0; i < out->log.count; i++) {
        if (!strings_contain(&bench->chatter, out->log.at[i])) {
            VEC_PUSH(arena, &log, out->log.at[i]);
        }
    }
    out->log = log;
    return true;
}

static bool exhibit_of(Exhibit *out, const Bench *bench, Arena *arena, const Fixture *fixture,
                       const cJSON *document, const char *directory, Error *error) {
    if (!generate_exhibit(out, arena, fixture, document, directory, error)) {
        return FAIL_IN(error, "fixture %s", fixture->id);
    }
    if (!json_get(out->request, "turn")) {
        tree_set_number(out->request, "turn", bench->turn);
    }
    return true;
}

static bool run_document(Trial *out, Bench *bench, const Fixture *fixture, const cJSON *document,
                         Error *error) {
    Arena *brief = arena_new();
    const char *directory = path_join(brief, bench->rig.scratch, "models");
    Exhibit exhibit;
    file_remove_tree(directory);
    bool ok = exhibit_of(&exhibit, bench, brief, fixture, document, directory, error) &&
              exhibit_write(&exhibit, brief, error) &&
              bench_request(out, bench, exhibit.request, directory, error);
    arena_free(brief);
    return ok;
}

/* Of the very bytes, as they would be in a folder of a fixed name. */
static bool key_of(Digest *out, const Bench *bench, const Fixture *fixture, const cJSON *document,
                   Error *error) {
    Arena *brief = arena_new();
    Exhibit exhibit;
    bool ok = exhibit_of(&exhibit, bench, brief, fixture, document, "/models", error);
    if (ok) {
        Buf all = buf_new(brief);
        buf_printf(&all, "%s%s", bench->salt, json_print_compact(brief, exhibit.request));
        for (size_t i = 0; i < exhibit.files.count; i++) {
            const PackedFile *file = &exhibit.files.at[i];
            buf_printf(&all, "%s%s", file->path, digest_of(file->bytes.data, file->bytes.size).hex);
        }
        *out = digest_of(all.data, all.size);
    }
    arena_free(brief);
    return ok;
}

/* A read out of bounds crashes on some runs only, so a fixture may ask for several. */
static bool run_until_crash(Trial *out, Bench *bench, const Fixture *fixture, const cJSON *document,
                            Error *error) {
    int runs = document == fixture->subject ? (int)json_number(fixture->description, "runs", 1) : 1;
    do {
        if (!run_document(out, bench, fixture, document, error)) {
            return false;
        }
    } while (--runs > 0 && out->end != TRIAL_CRASHED);
    if (!bench->renderer) {
        out->frame = (Frame){0};
    }
    return true;
}

static bool trial_of(Trial *out, Bench *bench, const Fixture *fixture, const cJSON *document,
                     Error *error) {
    Arena *arena = bench->rig.arena;
    Digest key;
    if (!key_of(&key, bench, fixture, document, error)) {
        return false;
    }
    Trial *trial = map_get(&bench->trials, key.hex);
    if (!trial) {
        const char *stem = bench->cache ? path_join(arena, bench->cache, key.hex) : NULL;
        Error not_kept;
        trial = ARENA_NEW(arena, Trial);
        if (!(stem && trial_load(trial, arena, stem, &not_kept)) &&
            (!run_until_crash(trial, bench, fixture, document, error) ||
             (stem && trial->end != TRIAL_BROKEN && !trial_save(trial, arena, stem, error)))) {
            return false;
        }
        map_put(arena, &bench->trials, key.hex, trial);
    }
    *out = *trial;
    return true;
}

bool bench_fixture(Trial *subject, Trial *control, Bench *bench, const Fixture *fixture,
                   Error *error) {
    return trial_of(subject, bench, fixture, fixture->subject, error) &&
           trial_of(control, bench, fixture, fixture->control, error);
}

static bool explain_failure(const Bench *bench, const Trial *trial, Error *error) {
    const Adapter *adapter = bench->rig.adapter;
    Arena *arena = bench->rig.arena;
    const char *said = trial->log.count ? arena_printf(arena, " (%s)", trial->log.at[0]) : "";
    return FAIL(error, "%s cannot show a plain model: %s%s%s%s", adapter->consumer,
                trial->why ? trial->why : "nothing was drawn", said,
                adapter->needs_to_draw ? "; it needs " : "",
                adapter->needs_to_draw ? adapter->needs_to_draw : "");
}

/* The plain model, moved along Y, shows by where it ends up how the consumer turns models. */
static bool calibrate(Trial *trial, Bench *bench, const Fixture *any, Error *error) {
    Arena *arena = bench->rig.arena;
    cJSON *moved = NULL;
    const cJSON *edit = json_from_text(arena, "{\"node/translation\": [0, 0.5, 0]}");
    if (!fixture_edit(&moved, arena, any, any->plain, edit, error) ||
        !run_document(trial, bench, any, moved, error)) {
        return false;
    }
    double bounds[6];
    if (trial->end != TRIAL_BUILT || !tree_numbers(bounds, json_get(trial->built, "bounds"), 6)) {
        return explain_failure(bench, trial, error);
    }
    bench->turn = 90 * (int)lround(atan2(bounds[2] + bounds[5], bounds[1] + bounds[4]) / M_PI_2);
    return bench->turn == 0 || run_document(trial, bench, any, moved, error);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const RunSetting *)a)->name, ((const RunSetting *)b)->name);
}

const char *bench_run_id(Arena *arena, const char *consumer, RunSetting *settings, size_t count) {
    vec_sort(settings, count, sizeof *settings, by_name);
    Buf text = buf_new(arena);
    for (size_t i = 0; i < count; i++) {
        buf_printf(&text, "%s=%s\n", settings[i].name, settings[i].value);
    }
    return arena_printf(arena, "%s-%s", consumer, digest_of(text.data, text.size).hex);
}

static void forbid_core_files(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_CORE, &limit) == 0) {
        limit.rlim_cur = 0;
        setrlimit(RLIMIT_CORE, &limit);
    }
}

bool bench_open(Bench *bench, const Fixture *any, Error *error) {
    Rig *rig = &bench->rig;
    Trial plain;
    forbid_core_files();
    if (!file_scratch_directory(&rig->scratch, rig->arena, error) ||
        (bench->cache && !file_make_directory(bench->cache, error)) ||
        !rig->adapter->prepare(rig, error) || !calibrate(&plain, bench, any, error)) {
        return false;
    }
    bool drawn = measure_is_drawn(&plain.frame);
    if (plain.end != TRIAL_BUILT || (!drawn && rig->adapter->needs_to_draw)) {
        return explain_failure(bench, &plain, error);
    }
    if (!rig->adapter->identify(rig, plain.result, error)) {
        return false;
    }
    const char *renderer = json_string(plain.result, "renderer");
    bench->renderer = drawn ? (renderer ? renderer : "unnamed") : NULL;
    bench->chatter = plain.log;
    bench->id =
        bench_run_id(rig->arena, rig->adapter->consumer, rig->settings.at, rig->settings.count);
    strings_sort(&rig->origins);
    bench->salt = arena_printf(rig->arena, "%s %s %s %s", bench->id, rig->prefix,
                               drawn ? bench->renderer : "", toolchain_source_hash(rig));
    return true;
}
