#include "cli/surveying.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/json.h"
#include "base/path.h"
#include "base/str.h"
#include "check/exports.h"
#include "check/grade.h"
#include "check/idle.h"
#include "db/user.h"
#include "report/check/words.h"
#include "stack/consumer.h"

static int outermost_first(const void *a, const void *b) {
    size_t first = strlen(((const Project *)a)->path);
    size_t second = strlen(((const Project *)b)->path);
    return (first > second) - (first < second);
}

static bool read_projects(Surveying *surveying, const Project *own, Error *error) {
    Arena *arena = surveying->locator.arena;
    Map seen = {0}; /* folders and project files */
    if (own->path) {
        VEC_PUSH(arena, &surveying->projects, *own);
        map_put(arena, &seen, own->path, &seen);
    }
    for (size_t i = 0; i < surveying->inputs.files.count; i++) {
        const Input *input = &surveying->inputs.files.at[i];
        const char *folder = path_directory(arena, input->key);
        const char *path = input->bytes || map_get(&seen, folder)
                               ? NULL
                               : path_find_above(arena, folder, PROJECT_FILE);
        map_put(arena, &seen, folder, &seen);
        if (!path || map_get(&seen, path)) {
            continue;
        }
        map_put(arena, &seen, path, &seen);
        Project project;
        if (!project_read(&project, arena, path, error)) {
            return false;
        }
        VEC_PUSH(arena, &surveying->projects, project);
    }
    VEC_SORT(&surveying->projects, outermost_first);
    return true;
}

static bool read_packages(CheckSettings *settings, const Cli *cli, Error *error) {
    Strings packages = cli_values(cli, "package");
    for (size_t i = 0; i < packages.count; i++) {
        const char *text = packages.at[i];
        const char *equals = strchr(text, '=');
        if (!equals || equals == text) {
            return FAIL(error, "--package takes NAME=DIR, not '%s'", text);
        }
        PackageFolder package = {arena_strndup(cli->arena, text, (size_t)(equals - text)),
                                 equals + 1, false};
        if (!check_settings_package(settings, cli->arena, package, error)) {
            return false;
        }
    }
    return true;
}

static bool read_xacro_options(CheckSettings *settings, const Cli *cli, Error *error) {
    Strings arguments = cli_values(cli, "xacro-arg");
    for (size_t i = 0; i < arguments.count; i++) {
        if (!strstr(arguments.at[i], ":=") || strchr("-:", arguments.at[i][0])) {
            return FAIL(error, "--xacro-arg takes NAME:=VALUE, not '%s'", arguments.at[i]);
        }
        VEC_PUSH(cli->arena, &settings->xacro, (XacroArgument){.argument = arguments.at[i]});
    }
    SandboxGrants *grants = &settings->grants;
    *grants = (SandboxGrants){cli_values(cli, "xacro-env"), cli_values(cli, "xacro-read"),
                              cli_flag(cli, "xacro-unconfined")};
    for (size_t i = 0; i < grants->variables.count; i++) {
        if (strchr(grants->variables.at[i], '=')) {
            return FAIL(error,
                        "--xacro-env takes only the name of a variable; set it in the shell");
        }
    }
    for (size_t i = 0; i < grants->paths.count; i++) {
        if (!file_exists(grants->paths.at[i])) {
            return FAIL(error, "--xacro-read %s: there is no such file or folder",
                        grants->paths.at[i]);
        }
    }
    return true;
}

bool surveying_start(Surveying *out, const Cli *cli, const Selection *selection,
                     const Strings *paths, Error *error) {
    *out = (Surveying){.locator.arena = cli->arena};
    user_db_let_go(cli->db);
    out->inputs = inputs_gather(&out->locator, paths);
    const Project *own = &selection->resolver.project;
    if (!read_projects(out, own, error)) {
        return false;
    }
    for (size_t i = 0; i < out->projects.count; i++) {
        const Project *project = &out->projects.at[i];
        if (!check_settings_read(&out->settings, selection->engine, project,
                                 project->json == own->json, error)) {
            return false;
        }
    }
    return read_packages(&out->settings, cli, error) &&
           read_xacro_options(&out->settings, cli, error);
}

static Strings search_folders(Arena *arena, const cJSON *searches) {
    Strings folders = {0};
    for (const cJSON *search = searches ? searches->child : NULL; search; search = search->next) {
        const char *value = getenv(json_string(search, "variable"));
        const char *under = json_string(search, "under");
        Strings entries = strings_split(arena, value ? value : "", ':');
        for (size_t i = 0; i < entries.count; i++) {
            if (entries.at[i][0]) {
                VEC_PUSH(arena, &folders,
                         under ? path_join(arena, entries.at[i], under) : entries.at[i]);
            }
        }
    }
    return folders;
}

static const char *newest_sdf(Arena *arena, const cJSON *by_component, const Stack *stack) {
    const cJSON *by_line = by_component ? by_component->child : NULL;
    const char *version = by_line ? stack_get(stack, by_line->string) : NULL;
    return version ? json_string(by_line, arena_strndup(arena, version, strcspn(version, ".")))
                   : NULL;
}

static Viewer viewer_of(const Cli *cli, const Target *target, const CheckSettings *settings) {
    Arena *arena = cli->arena;
    Consumer consumer = consumer_get(cli->db, target->consumer);
    Viewer viewer = {.reads_urdf = strings_contain(&consumer.reads, "urdf"),
                     .reads_sdf = strings_contain(&consumer.reads, "sdf"),
                     .only_collisions = consumer.host != NULL,
                     .search = search_folders(arena, consumer.searches),
                     .newest_sdf =
                         newest_sdf(arena, json_get(consumer.parsing, "newest_sdf"), target->stack),
                     .engines = json_strings(arena, json_get(consumer.parsing, "engines"))};
    Strings caches = search_folders(arena, json_get(consumer.parsing, "fuel_cache"));
    viewer.fuel_cache = caches.count > 0 ? caches.at[0] : NULL;
    for (size_t i = 0; i < settings->xacro.count; i++) {
        const XacroArgument *one = &settings->xacro.at[i];
        if (selector_has_target(&one->selector, target) ||
            (consumer.host &&
             selector_has_target(&one->selector, &(Target){target->stack, consumer.host}))) {
            VEC_PUSH(arena, &viewer.xacro_arguments,
                     (ViewerArgument){one->selector.within, one->argument});
        }
    }
    return viewer;
}

bool surveying_run(Check *out, Surveying *surveying, const Cli *cli, Engine *engine,
                   const Targets *targets, Error *error) {
    const CheckSettings *settings = &surveying->settings;
    if (targets->count > SURVEY_MOST_VIEWERS) {
        return FAIL(error, "the stacks have %zu consumers in all, and the limit for one run is %d",
                    targets->count, SURVEY_MOST_VIEWERS);
    }
    Viewers viewers = {0};
    for (size_t i = 0; i < targets->count; i++) {
        VEC_PUSH(cli->arena, &viewers, viewer_of(cli, &targets->at[i], settings));
    }
    for (size_t i = 0; i < settings->packages.count; i++) {
        locator_name(&surveying->locator, settings->packages.at[i]);
    }
    Detectors *detectors = NULL;
    if (!detectors_load(&detectors, cli->arena, cli->db, NULL, error)) {
        return false;
    }
    user_db_let_go(cli->db);
    Survey survey =
        survey_inputs(&surveying->locator, &surveying->inputs, &viewers, &settings->grants);
    check_detect(out, engine, targets, &survey, detectors, settings);
    exports_add_notes(out, &surveying->locator);
    for (size_t i = 0; i < surveying->projects.count; i++) {
        idle_settings_add(out, settings, &surveying->projects.at[i]);
    }
    return true;
}

void surveying_record_gaps(Cli *cli, const Check *check) {
    Gaps gaps = check_open_gaps(check);
    Strings sentences = gaps_text(cli->arena, &gaps, NULL);
    for (size_t i = 0; i < sentences.count; i++) {
        VEC_PUSH(cli->arena, &cli->unread,
                 arena_printf(cli->arena, "Not checked: %s", sentences.at[i]));
    }
}
