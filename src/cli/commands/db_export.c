#include "base/str.h"
#include "cli/commands/commands.h"
#include "verdict/export.h"

static bool run(Cli *cli, Error *error) {
    const char *path = cli->operands.at[0];
    if (str_eq(path, "-")) {
        return FAIL(error, "a database cannot go to standard output; name a file");
    }
    if (!export_database(cli->db, path, error)) {
        return false;
    }
    term_line(cli->out, 0, STYLE_PLAIN,
              "Wrote %s. The view 'support' has the answers for every named stack.", path);
    return true;
}

const Command db_export_command = {
    .name = "db export",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write the SQLite file, for your own SQL",
    .about = "Writes one SQLite file with the shipped data, what you have imported and probed, and "
             "the verdict for every feature on every named stack. It replaces an earlier export, "
             "and no other file. Its views keep their columns from release to release; its tables "
             "may change.\n",
    .examples = "caniload db export caniload.sqlite\n"
                "sqlite3 caniload.sqlite \"SELECT feature FROM support WHERE stack = 'jazzy' AND "
                "outcome = 'crashes'\"\n",
    .takes = TAKES_USER_DB,
    .run = run,
};
