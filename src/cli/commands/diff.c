#include "base/str.h"
#include "cli/commands/commands.h"
#include "cli/comparison.h"

static bool run(Cli *cli, Error *error) {
    Selection selection;
    Stack *before = NULL;
    Stack *after = NULL;
    if (!selection_start(&selection, cli, error) ||
        !resolve_stack(&before, &selection.resolver, cli->operands.at[0], error) ||
        !resolve_stack(&after, &selection.resolver, cli->operands.at[1], error)) {
        return false;
    }
    DiffReport report = {.title = arena_printf(cli->arena, "%s -> %s", before->name, after->name)};
    return comparison_of_stacks(&report, cli, &selection, before, after, error) &&
           comparison_show(cli, &report, str_eq(cli->format, "json") ? cli_json(cli) : NULL, error);
}

const Command diff_command = {
    .name = "diff",
    .operands = "OLD NEW",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "What changes between two stacks?",
    .about = "Lists every answer that changes, regressions first, with the component and pull "
             "request responsible. A fix counts as a change: a model that was turned by hand to "
             "make up for a fault will turn again.\n"
             "Exit status: 1 for a change; else 3 if a release is not indexed, its code is not "
             "reviewed, something under --for was not checked, or an answer that stays is below "
             "--min-evidence; else 0.\n",
    .examples = "caniload diff jazzy lyrical\n"
                "caniload diff lyrical,gz-common=7.3.0 lyrical --for meshes/\n"
                "caniload diff jazzy lyrical --for meshes/ --format markdown\n"
                "caniload diff robot installed --fail-on regression\n",
    .takes = TAKES_CONSUMER | TAKES_MIN_EVIDENCE | TAKES_USER_DB,
    .formats = "text|markdown|json",
    .options = (const Option[]){COMPARISON_OPTIONS, {0}},
    .run = run,
};
