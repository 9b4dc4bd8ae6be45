#include "base/str.h"
#include "cli/check_options.h"
#include "cli/commands/commands.h"
#include "cli/surveying.h"
#include "report/check/report.h"
#include "verdict/check/baseline.h"

/* A baseline from a run that read too little would drop what it had accepted. */
static bool use_baseline(CheckReport *report, const Cli *cli, Error *error) {
    const char *written = cli_value(cli, "write-baseline");
    Tally tally = check_tally(report->check, FAIL_ON_NEVER, EVIDENCE_U);
    if (written && (tally.unreadable > 0 || tally.models == 0)) {
        cli_warn("%s was not written, since %s", written,
                 tally.unreadable > 0 ? "a file could not be read" : "nothing was checked");
        return true;
    }
    if (written && !baseline_write(report->check, written, error)) {
        return false;
    }
    const char *path = written ? written : report->settings->baseline;
    return !path || baseline_apply(&report->mended, report->check, path, error);
}

static void warn_of_unreadable(const Check *check) {
    for (size_t i = 0; i < check->survey.files.count; i++) {
        const CheckedFile *file = &check->files[i];
        if (file->file->error && file->standing == STANDING_OPEN) {
            cli_warn("%s: %s", file->file->path, file->file->error);
        }
    }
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

static ExitStatus status_of(const Tally *tally) {
    return tally->unreadable > 0 || tally->models == 0 ? EXIT_USAGE
           : tally->failing > 0                        ? EXIT_FOUND
           : tally->doubtful + tally->weak > 0         ? EXIT_UNKNOWN
                                                       : EXIT_OK;
}

static bool run(Cli *cli, Error *error) {
    Selection selection;
    CheckSettings settings;
    Check check;
    arena_expect_megabytes(cli->arena);
    if (!selection_read(&selection, cli, error) ||
        !check_options_read(&settings, cli, &selection, error) ||
        !surveying_run(&check, cli, &cli->operands, selection.engine, &selection.targets, &settings,
                       error)) {
        return false;
    }
    check_grade(&check, &settings);
    warn_of_unreadable(&check);
    CheckReport report = {.check = &check,
                          .settings = &settings,
                          .min_evidence = selection.min_evidence,
                          .verbose = cli_flag(cli, "verbose"),
                          .axes = cli_flag(cli, "axes")};
    if (!db_check(cli->db, error) || !use_baseline(&report, cli, error)) {
        return false;
    }
    report.tally = check_tally(&check, settings.fail_on, selection.min_evidence);
    write_report(cli, &report);
    cli->status = status_of(&report.tally);
    return true;
}

static const Option options[] = {
    {"verbose", NULL, "Show every finding, file and place", false},
    {"axes", NULL, "Show each model's size, up axis and the rpy that sets it upright", false},
    {"up", "y|z", "The axis that is up in the files; glTF specifies y", false},
    {"expect-size", "X,Y,Z", "The size in metres that each model should have once loaded", false},
    {"deep", NULL, "Read the geometry, to find reversed triangles and closed meshes", false},
    {"package", "NAME=DIR", "Where package://NAME and model://NAME are", true},
    {"xacro-arg", "NAME:=VALUE", "An argument for xacro", true},
    {"fail-on", "LEVEL", "Exit with 1 from note, warning or error (the default), or never", false},
    {"ignore", "SELECTOR", "Set aside the findings of FEATURE@CONSUMER:PATH; any part will do",
     true},
    {"grade", "SELECTOR=LEVEL", "Count those findings as error, warning or note", true},
    {"baseline", "FILE", "Count only findings that are new or worse than in this file", false},
    {"no-baseline", NULL, "Leave out the project file's baseline", false},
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
             "or a reference that could not be followed; else 0.\n",
    .examples = "caniload check robot.glb --stack jazzy\n"
                "caniload check rover_description --stack jazzy --stack lyrical --axes\n"
                "caniload check worlds/yard.sdf --stack harmonic --ignore doubleSided@gazebo\n"
                "caniload check rover_description --stack jazzy --format sarif\n",
    .takes = TAKES_VERDICT_OPTIONS,
    .formats = "text|json|sarif|github",
    .options = options,
    .run = run,
};
