#include "base/path.h"
#include "base/str.h"
#include "cli/commands/commands.h"
#include "verdict/export.h"

static bool run(Cli *cli, Error *error) {
    const char *path = cli->operands.at[0];
    const char *own = cli_user_db_path(cli);
    const char *real = path_real(cli->arena, path);
    if (own && real && str_eq(real, path_real(cli->arena, own))) {
        return FAIL(error,
                    "%s is your own database, which an export would replace; choose another file",
                    path);
    }
    if (str_eq(path, "-")) {
        return FAIL(error, "a database cannot go to standard output; name a file");
    }
    Db *copy = NULL;
    if (!export_database(&copy, cli->db, error) || !db_save(copy, path, error)) {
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
             "the verdict for every "
             "feature on every named stack. FILE is replaced if it exists. Its views keep their "
             "columns from release to "
             "release; its tables may change.\n",
    .examples = "caniload db export caniload.sqlite\n"
                "sqlite3 caniload.sqlite \"SELECT feature FROM support WHERE stack = 'jazzy' AND "
                "outcome = 'crashes'\"\n",
    .takes = TAKES_USER_DB,
    .run = run,
};
