#include "cli/checking.h"

#include "cli/check_options.h"
#include "cli/joining.h"
#include "cli/own_targets.h"

bool checking_start(Check *out, Selection *selection, Surveying *surveying, const Cli *cli,
                    Error *error) {
    return selection_start(selection, cli, error) &&
           surveying_start(surveying, cli, selection, &cli->operands, error) &&
           own_targets_choose(selection, surveying, cli, error) &&
           check_options_read(&surveying->settings, cli, selection->engine, error) &&
           joining_run(out, surveying, cli, selection->engine, &selection->targets, error);
}

void checking_warn_of_unreadable(const Check *check) {
    for (size_t i = 0; i < check->survey.files.count; i++) {
        const CheckedFile *file = &check->files[i];
        if (file->file->error && file->standing == STANDING_OPEN) {
            cli_warn("%s: %s", file->file->path, file->file->error);
        }
    }
}

ExitStatus checking_status(const Tally *tally) {
    if (tally->unreadable > 0 || tally->models == 0) {
        return EXIT_USAGE;
    }
    if (tally->failing > 0) {
        return EXIT_FOUND;
    }
    return tally->doubtful + tally->weak > 0 ? EXIT_UNKNOWN : EXIT_OK;
}
