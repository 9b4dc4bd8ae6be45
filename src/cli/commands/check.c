#include "base/str.h"
#include "cli/commands/commands.h"
#include "cli/surveying.h"
#include "report/check/report.h"

static bool run(Cli *cli, Error *error) {
    Selection selection;
    CheckSettings settings;
    Survey survey;
    Check check;
    if (!selection_read(&selection, cli, error) ||
        !surveying_settings(&settings, cli, &selection, error) ||
        !surveying_run(&survey, cli, &cli->operands, &selection.targets, &settings, error) ||
        !check_detect(&check, selection.engine, &selection.targets, &survey, false, error)) {
        return false;
    }
    check_judge(&check);
    check_sort(&check);
    bool fails = false;
    bool doubt = survey.gaps.count > 0;
    for (size_t i = 0; i < survey.files.count; i++) {
        for (size_t j = 0; j < check.files[i].findings.count; j++) {
            fails = fails || check.files[i].findings.at[j]->grade.severity == SEVERITY_ERROR;
            doubt = doubt || check.files[i].findings.at[j]->grade.severity == SEVERITY_NONE;
        }
    }
    size_t models = survey_models(&survey);
    cli->status = models == 0 || models < survey.files.count ? EXIT_USAGE
                  : fails                                    ? EXIT_FOUND
                  : doubt                                    ? EXIT_UNKNOWN
                                                             : EXIT_OK;
    CheckReport report = {&check};
    if (str_eq(cli->format, "json")) {
        cJSON *root = cli_json(cli);
        check_report_json(root, &report);
        term_json(cli->out, root);
    } else {
        check_report_text(cli->out, &report);
    }
    return true;
}

const Command check_command = {
    .name = "check",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "What will go wrong with these files?",
    .about = "Finds the glTF features that the files use, and says which do not work.\n",
    .examples = "caniload check robot.glb --stack jazzy\n",
    .takes = TAKES_VERDICT_OPTIONS,
    .formats = "text|json",
    .run = run,
};
