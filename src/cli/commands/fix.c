#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/relative.h"
#include "base/str.h"
#include "cli/commands/commands.h"
#include "cli/recheck.h"
#include "db/user.h"
#include "fix/deliver.h"
#include "fix/planner/planner.h"
#include "report/fix/fix_report.h"

typedef struct {
    Cli *cli;
    Selection selection;
    Surveying surveying;
    Check first;
    Extent extent;
    Draft draft;
    Recheck in_draft;
    Mending mending;
    const char *destination; /* absolute; NULL without --out */
    Strings originals;       /* the operands, absolute */
} Fixing;

static bool read_destination(Fixing *fixing, Error *error) {
    const Cli *cli = fixing->cli;
    const char *out = cli_value(cli, "out");
    if (out ? cli_flag(cli, "in-place") || !out[0]
            : !cli_flag(cli, "in-place") && !cli_flag(cli, "dry-run")) {
        return FAIL(
            error,
            "say where the result goes: --out FOLDER or --in-place; --dry-run shows the plan");
    }
    if (strings_contain(&cli->operands, "-")) {
        return FAIL(error, "fix reads no standard input; save it as a file first");
    }
    if (!out) {
        return true;
    }
    char *trimmed = arena_strdup(cli->arena, out);
    for (size_t end = strlen(trimmed); end > 1 && trimmed[end - 1] == '/'; end--) {
        trimmed[end - 1] = '\0';
    }
    const char *parent = path_directory(cli->arena, trimmed);
    if (!cli_flag(cli, "dry-run") && !file_make_directory(parent, error)) {
        return false;
    }
    const char *real = path_real(cli->arena, trimmed);
    parent = path_real(cli->arena, parent);
    fixing->destination =
        real ? real : path_join(cli->arena, parent ? parent : "/", path_name(trimmed));
    fixing->mending.alone = gltf_is_model_name(trimmed) && !file_is_directory(trimmed);
    return !fixing->mending.alone ||
           (cli->operands.count == 1 && gltf_is_model_name(cli->operands.at[0])) ||
           FAIL(error,
                "--out names one glTF file, so give it one; for anything more, name a folder");
}

static bool examine(Check *out, Arena *arena, const Mending *mending, Error *error) {
    return recheck_run(out, arena, mending->context, &mending->operands, error);
}

static bool open_draft(Fixing *fixing, Error *error) {
    Cli *cli = fixing->cli;
    Arena *arena = cli->arena;
    Mending *mending = &fixing->mending;
    bool beside = fixing->destination && !mending->alone && !cli_flag(cli, "dry-run");
    if (!extent_of(&fixing->extent, &fixing->surveying.locator, &fixing->first.survey,
                   &cli->operands, error) ||
        !draft_open(&fixing->draft, arena, &fixing->extent,
                    beside ? path_directory(arena, fixing->destination) : NULL, fixing->destination,
                    error)) {
        return false;
    }
    fixing->in_draft = (Recheck){
        cli, &fixing->selection, &fixing->surveying, &fixing->extent, "/", fixing->draft.mirror,
        true};
    mending->engine = fixing->selection.engine;
    mending->draft = &fixing->draft;
    mending->lossy = cli_flag(cli, "lossy");
    mending->examine = examine;
    mending->context = &fixing->in_draft;
    for (size_t i = 0; i < cli->operands.count; i++) {
        const char *path = cli->operands.at[i];
        const char *key = file_is_directory(path) ? path_real(arena, path)
                                                  : locator_key(&fixing->surveying.locator, path);
        if (fixing->destination &&
            (str_eq(key, fixing->destination) || path_is_within(fixing->destination, key))) {
            return FAIL(error, "--out would replace %s; only --in-place does that", path);
        }
        VEC_PUSH(arena, &fixing->originals, key);
        VEC_PUSH(arena, &mending->operands, draft_path(&fixing->draft, key));
    }
    if (!mending->alone) {
        return true;
    }
    const char *model = mending->operands.at[0];
    fixing->originals.at[0] = fixing->destination;
    fixing->extent.root = path_directory(arena, fixing->destination);
    fixing->draft.root = draft_path(&fixing->draft, fixing->extent.root);
    mending->operands.at[0] = draft_path(&fixing->draft, fixing->destination);
    return planner_isolate(mending, model, mending->operands.at[0], error) ||
           FAIL_IN(error, "%s", cli->operands.at[0]);
}

static bool mend(Fixing *fixing, Error *error) {
    Cli *cli = fixing->cli;
    Strings words = cli_values(cli, "convert");
    Conversion conversion;
    return conversion_parse(&conversion, &words, error) && open_draft(fixing, error) &&
           mending_examine(&fixing->mending, error) &&
           (words.count == 0 ||
            planner_convert(
                &fixing->mending, &conversion,
                arena_printf(cli->arena, "Convert %s", strings_join(cli->arena, &words, ", ")),
                error)) &&
           planner_run(&fixing->mending, error);
}

/* Gives the check of the result where it then lies. */
static bool deliver(Check **result, Fixing *fixing, Error *error) {
    Arena *arena = fixing->cli->arena;
    Recheck recheck = fixing->in_draft;
    *result = fixing->mending.check;
    if (cli_flag(fixing->cli, "dry-run")) {
        return recheck_baselines(*result, &recheck, error);
    }
    bool copied = fixing->destination && !fixing->mending.alone;
    bool ok = copied ? deliver_folder(&fixing->draft, fixing->destination, error)
              : fixing->mending.alone
                  ? deliver_file(fixing->mending.operands.at[0], fixing->destination, error)
                  : deliver_in_place(&fixing->draft, error);
    recheck.from = copied ? fixing->extent.root : "/";
    recheck.to = copied ? fixing->destination : "/";
    recheck.lends_packages = false;
    Strings *paths = ARENA_NEW(arena, Strings);
    for (size_t i = 0; i < fixing->originals.count; i++) {
        VEC_PUSH(arena, paths,
                 path_below(path_real(arena, "."),
                            recheck_path(arena, &recheck, fixing->originals.at[i])));
    }
    *result = ARENA_NEW(arena, Check);
    return ok && recheck_run(*result, arena, &recheck, paths, error) &&
           recheck_baselines(*result, &recheck, error);
}

static bool run(Cli *cli, Error *error) {
    Fixing *fixing = ARENA_NEW(cli->arena, Fixing);
    fixing->cli = cli;
    if (!read_destination(fixing, error) ||
        !checking_start(&fixing->first, &fixing->selection, &fixing->surveying, cli, error)) {
        return false;
    }
    check_grade_gaps(&fixing->first, &fixing->surveying.settings);
    checking_warn_of_unreadable(&fixing->first);
    if (check_tally(&fixing->first, EVIDENCE_U).models == 0) {
        surveying_record_gaps(cli, &fixing->first);
        return FAIL(error, "no glTF file could be read, so nothing was written%s%s",
                    cli->unread.count > 0 ? ". " : "",
                    cli->unread.count > 0 ? cli->unread.at[0] : "");
    }
    Check *result = NULL;
    if (!mend(fixing, error) || !deliver(&result, fixing, error)) {
        return false;
    }
    user_db_let_go(cli->db);
    surveying_record_gaps(cli, result);
    FixReport report = {&fixing->mending, cli_value(cli, "out"), !cli_flag(cli, "dry-run"),
                        .verbose = cli_flag(cli, "verbose")};
    for (size_t i = 0; i < cli->unread.count; i++) {
        const char *root = arena_printf(cli->arena, "%s/", fixing->draft.root);
        VEC_PUSH(cli->arena, &report.not_checked,
                 str_replace(cli->arena, cli->unread.at[i], root, ""));
    }
    if (str_eq(cli->format, "json")) {
        cJSON *root = cli_json(cli);
        fix_report_json(root, &report);
        term_json(cli->out, root);
    } else {
        fix_report_text(cli->out, &report);
    }
    Tally tally = check_tally(result, fixing->selection.min_evidence);
    cli->status = checking_status(&tally);
    return true;
}

static const Option options[] = {
    {"out", "PATH",
     "Write a repaired copy to this new folder, or of one model to this .glb or .gltf", false},
    {"in-place", NULL, "Replace the originals", false},
    {"dry-run", NULL, "Show what would be done, and write nothing", false},
    {"lossy", NULL, "Also make the repairs that lose some of the look", false},
    {"convert", "FROM:TO",
     "First convert each model: y-up:z-up, left:right, cw:ccw, or units as mm:m", true},
    {"verbose", NULL, "List every edit, and every file that something is left in", false},
    CHECKING_OPTIONS,
    {0},
};

const Command fix_command = {
    .name = "fix",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Repair these files, so that they work on all my targets",
    .about =
        "Takes what check takes, and mends the errors and warnings that it can, in the glTF files "
        "and in the descriptions that use them. A repair is kept only if no target gets worse. One "
        "that loses some of the look is made only where the model would otherwise not load.\n"
        "The copy holds whole packages and models, in their layout. The exit status is the one "
        "that check gives on the result.\n",
    .examples = "caniload fix rover_description --stack jazzy --stack lyrical --out fixed\n"
                "caniload fix robot.glb --stack jazzy --dry-run\n"
                "caniload fix robot.glb --stack jazzy --convert y-up:z-up --convert mm:m --out "
                "upright.glb\n",
    .takes = TAKES_VERDICT_OPTIONS,
    .formats = "text|json",
    .options = options,
    .run = run,
};
