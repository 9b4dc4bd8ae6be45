#include "cli/comparison.h"

static bool sort_consumers(Strings *shared, DiffReport *report, const Cli *cli, const Stack *before,
                           const Stack *after, Error *error) {
    Strings old;
    Strings new;
    if (!selection_consumers(&old, cli, before, error) ||
        !selection_consumers(&new, cli, after, error)) {
        return false;
    }
    for (size_t i = 0; i < old.count; i++) {
        Strings *list = strings_contain(&new, old.at[i]) ? shared : &report->lost;
        VEC_PUSH(cli->arena, list, old.at[i]);
    }
    for (size_t i = 0; i < new.count; i++) {
        if (!strings_contain(&old, new.at[i])) {
            VEC_PUSH(cli->arena, &report->gained, new.at[i]);
        }
    }
    if (old.count + new.count > 0) {
        return true;
    }
    Strings asked = cli_values(cli, "consumer");
    if (asked.count > 0) {
        return FAIL(error, "neither stack has %s", strings_list(cli->arena, &asked, "or"));
    }
    Strings needed = DB_COLUMN(
        cli->db, "SELECT requires FROM consumer WHERE requires IS NOT NULL ORDER BY position");
    return FAIL(error, "neither stack has a consumer; add a version of %s",
                strings_list(cli->arena, &needed, "or"));
}

static ExitStatus status_of(const DiffReport *report, bool regressions_only) {
    const Diff *diff = &report->diff;
    size_t failing =
        regressions_only ? changes_of_kind(&diff->changes, CHANGE_REGRESSION) : diff->changes.count;
    if (failing + report->lost.count > 0) {
        return EXIT_FOUND;
    }
    return diff_is_uncertain(diff) || report->doubts.count > 0 ||
                   diff_unchanged_below(diff, report->min_evidence) > 0
               ? EXIT_UNKNOWN
               : EXIT_OK;
}

bool comparison_run(DiffReport *out, Cli *cli, const Selection *selection, const Stack *before,
                    const Stack *after, Error *error) {
    size_t regressions_only = 0;
    Strings consumers = {0};
    if (!cli_choice(&regressions_only, cli, "fail-on", "change|regression", error) ||
        !sort_consumers(&consumers, out, cli, before, after, error)) {
        return false;
    }
    out->engine = selection->engine;
    out->min_evidence = selection->min_evidence;
    out->verbose = cli_flag(cli, "verbose");
    out->diff = diff_stacks(selection->engine, before, after, &consumers, NULL);
    cli->status = status_of(out, regressions_only > 0);
    return true;
}
