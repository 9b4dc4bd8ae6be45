#include <string.h>

#include "base/str.h"
#include "cli/commands/commands.h"
#include "cli/selection.h"
#include "stack/installed/installed.h"

static bool check_name(const char *name, Error *error) {
    const char *choice = NULL;
    if (installed_spec(&choice, name)) {
        return FAIL(error, "'%s' means what is installed; give the target a name of its own", name);
    }
    return (name[0] && !strpbrk(name, ",= \t\r\n")) ||
           FAIL(error, "'%.200s' cannot name a target: a name is one word with no comma or '='",
                name);
}

static bool check_versions(const Stack *stack, Error *error) {
    for (size_t i = 0; i < stack->settings.count; i++) {
        const Setting *setting = &stack->settings.at[i];
        if (str_eq(setting->value, VERSION_UNKNOWN)) {
            return FAIL(error, "cannot pin %s (%s); give its version, as in %s,%s=VERSION",
                        setting->name, setting->origin, stack->name, setting->name);
        }
    }
    return true;
}

static bool run(Cli *cli, Error *error) {
    const char *name = cli->operands.at[0];
    const char *spec = cli->operands.count > 1 ? cli->operands.at[1] : INSTALLED;
    Selection selection;
    Stack *stack = NULL;
    if (!check_name(name, error) || !selection_start(&selection, cli, error)) {
        return false;
    }
    /* "lock jazzy jazzy" a second time means today's jazzy, and not the pin that it replaces. */
    Project project = selection.resolver.project;
    if (str_eq(strings_split(cli->arena, spec, ',').at[0], name) && stack_named(cli->db, name)) {
        selection.resolver.project = (Project){0};
    }
    const char *path = project.path ? project.path : PROJECT_FILE;
    if (!resolve_stack(&stack, &selection.resolver, spec, error) || !check_versions(stack, error) ||
        !project_pin(path, name, stack, error)) {
        return false;
    }
    bool replaced = json_get(json_get(project.json, "targets"), name) != NULL;
    term_line(cli->out, 0, STYLE_BOLD, "%s the target '%s' in %s", replaced ? "Updated" : "Added",
              name, path);
    term_line(cli->out, 2, STYLE_PLAIN, "%s", stack_describe(cli->db, stack, NULL));
    return true;
}

const Command stack_lock_command = {
    .name = "stack lock",
    .operands = "NAME [STACK]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Pin a stack as a target in " PROJECT_FILE,
    .about = "Writes the versions of STACK, or of what is installed, as the target NAME in the "
             "nearest " PROJECT_FILE ", or in a new one here. Other targets and settings stay.\n",
    .examples = "caniload stack lock robot\n"
                "caniload stack lock robot --root /srv/robot-image\n"
                "caniload stack lock sim lyrical,gz-common=7.3.0\n",
    .takes = TAKES_USER_DB,
    .options = (const Option[]){ROOT_OPTION, {0}},
    .run = run,
};
