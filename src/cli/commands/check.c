#include "base/str.h"
#include "check/baseline.h"
#include "cli/checking.h"
#include "cli/commands/commands.h"
#include "db/user.h"
#include "report/check/report.h"

static bool use_baselines(CheckReport *report, const Cli *cli, const Strings *baselines,
                          Error *error) {
    const char *written = cli_value(cli, "write-baseline");
    Tally tally = check_tally(report->check, EVIDENCE_U);
    if (written && tally.models == 0) {
        cli_warn("%s was not written, since nothing was checked", written);
        return true;
    }
    if (written) {
        return baseline_write(report->check, written, tally.unreadable + cli->unread.count == 0,
                              error);
    }
    for (size_t i = 0; i < baselines->count; i++) {
        if (!baseline_apply(&report->mended, report->check, baselines->at[i], error)) {
            return false;
        }
    }
    return true;
}

static void write_report(Cli *cli, const CheckReport *report) {
    if (str_eq(cli->format, "json")) {
        cJSON *root = cli_json(cli);
        check_report_json(root, report);
        term_json(cli->out, root);
    } else if (str_eq(cli->format, "sarif")) {
        check_report_sarif(cli->out, report, CANILOAD_VERSION);
    } else if (str_eq(cli->format, "github")) {
        check_report_github(cli->out, report);
    } else {
        check_report_text(cli->out, report);
    }
}

static bool run(Cli *cli, Error *error) {
    Selection selection;
    Surveying surveying;
    Check check;
    if (!checking_start(&check, &selection, &surveying, cli, error)) {
        return false;
    }
    check_grade(&check, &surveying.settings);
    surveying_record_gaps(cli, &check);
    checking_warn_of_unreadable(&check);
    CheckReport report = {.check = &check,
                          .settings = &surveying.settings,
                          .min_evidence = selection.min_evidence,
                          .verbose = cli_flag(cli, "verbose"),
                          .axes = cli_flag(cli, "axes")};
    user_db_let_go(cli->db);
    if (!db_check(cli->db, error) ||
        !use_baselines(&report, cli, &surveying.settings.baselines, error)) {
        return false;
    }
    report.tally = check_tally(&check, selection.min_evidence);
    write_report(cli, &report);
    cli->status = checking_status(&report.tally);
    return true;
}

static const Option options[] = {
    {"verbose", NULL, "Show every finding, file and place", false},
    {"axes", NULL, "Show each model's size, up axis and the rpy that sets it upright", false},
    CHECKING_OPTIONS,
    {"write-baseline", "FILE", "Accept today's findings, by writing them to this file", false},
    {0},
};

const Command check_command = {
    .name = "check",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "What will go wrong with these files?",
    .about = "Finds the glTF features that the files really use, and reports those that do not "
             "work, worst first. A PATH is a .glb or .gltf file, a URDF, an SDF, a model.config, a "
             "xacro file or a folder, or - for standard input. The nearest caniload.json can hold "
             "the same settings as the options.\n"
             "Exit status: 2 if a file cannot be read or nothing was checked; else 1 for a finding "
             "at or above --fail-on; else 3 for an answer that is unknown or below --min-evidence, "
             "or anything that was not checked; else 0.\n",
    .examples = "caniload check robot.glb --stack jazzy\n"
                "caniload check rover_description --stack jazzy --stack lyrical --axes\n"
                "caniload check worlds/yard.sdf --stack harmonic --ignore doubleSided@gazebo\n"
                "caniload check rover_description --stack jazzy --format sarif\n",
    .takes = TAKES_VERDICT_OPTIONS,
    .formats = "text|json|sarif|github",
    .options = options,
    .run = run,
};
