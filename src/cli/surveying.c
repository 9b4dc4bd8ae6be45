#include "cli/surveying.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/path.h"
#include "base/str.h"
#include "db/lookup.h"
#include "stack/installed/installed.h"

/* Only a warning: the name can be that of a stack that was probed on another machine. */
static void warn_of_stray_stack(const Cli *cli, const Project *project, const char *name) {
    const char *choice = NULL;
    if (strchr(name, '=') || installed_spec(&choice, name) || stack_named(cli->db, name)) {
        return;
    }
    Strings names = project_targets(cli->arena, project);
    for (size_t i = 0; i < names.count; i++) {
        if (str_eq_nocase(names.at[i], name)) {
            return;
        }
    }
    cli_warn("%s: an entry of \"check\" is for '%.200s', which is neither a target nor a stack, so "
             "it has no effect",
             project->path, name);
}

bool surveying_settings(CheckSettings *out, const Cli *cli, const Selection *selection,
                        Error *error) {
    if (!check_settings_read(out, selection->engine, &selection->resolver.project, error)) {
        return false;
    }
    Strings stacks = check_settings_stacks(out, cli->arena);
    for (size_t i = 0; i < stacks.count; i++) {
        warn_of_stray_stack(cli, &selection->resolver.project, stacks.at[i]);
    }
    Strings packages = cli_values(cli, "package");
    for (size_t i = 0; i < packages.count; i++) {
        const char *text = packages.at[i];
        const char *equals = strchr(text, '=');
        if (!equals || equals == text) {
            return FAIL(error, "--package takes NAME=DIR, not '%s'", text);
        }
        PackageFolder package = {arena_strndup(cli->arena, text, (size_t)(equals - text)),
                                 equals + 1};
        if (!check_settings_package(out, cli->arena, package, error)) {
            return false;
        }
    }
    Strings arguments = cli_values(cli, "xacro-arg");
    for (size_t i = 0; i < arguments.count; i++) {
        if (!strstr(arguments.at[i], ":=") || strchr("-:", arguments.at[i][0])) {
            return FAIL(error, "--xacro-arg takes NAME:=VALUE, not '%s'", arguments.at[i]);
        }
        VEC_PUSH(cli->arena, &out->xacro, (XacroArgument){.argument = arguments.at[i]});
    }
    return true;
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

static Viewer viewer_of(const Cli *cli, const Target *target, const CheckSettings *settings) {
    Arena *arena = cli->arena;
    Row row = LOOKUP_ROW(cli->db, "consumer_by_id", "reads, searches", target->consumer);
    Strings reads = json_strings(arena, json_from_text(arena, row ? row[0] : NULL));
    Viewer viewer = {.reads_urdf = strings_contain(&reads, "urdf"),
                     .reads_sdf = strings_contain(&reads, "sdf"),
                     .search = search_folders(arena, json_from_text(arena, row ? row[1] : NULL))};
    for (size_t i = 0; i < settings->xacro.count; i++) {
        if (selector_has_target(&settings->xacro.at[i].selector, target)) {
            VEC_PUSH(arena, &viewer.xacro_arguments, settings->xacro.at[i].argument);
        }
    }
    return viewer;
}

bool surveying_run(Check *out, const Cli *cli, const Strings *paths, Engine *engine,
                   const Targets *targets, const CheckSettings *settings, Error *error) {
    if (targets->count > SURVEY_MOST_VIEWERS) {
        return FAIL(error, "the stacks have %zu consumers in all, and the limit for one run is %d",
                    targets->count, SURVEY_MOST_VIEWERS);
    }
    arena_expect_megabytes(cli->arena);
    Viewers viewers = {0};
    for (size_t i = 0; i < targets->count; i++) {
        VEC_PUSH(cli->arena, &viewers, viewer_of(cli, &targets->at[i], settings));
    }
    Locator locator = {.arena = cli->arena};
    for (size_t i = 0; i < settings->packages.count; i++) {
        locator_name(&locator, settings->packages.at[i].name, settings->packages.at[i].folder);
    }
    GltfDetectors *detectors = NULL;
    if (!gltf_detectors_load(&detectors, cli->arena, cli->db, NULL, error)) {
        return false;
    }
    /* A deep search has to wait for the geometry. */
    Survey survey = survey_paths(&locator, paths, &viewers, settings->deep ? NULL : detectors);
    check_detect(out, engine, targets, &survey, detectors, settings->deep);
    return true;
}
