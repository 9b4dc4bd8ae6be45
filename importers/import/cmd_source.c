#include "base/path.h"
#include "db/tsv.h"
#include "db/user.h"
#include "import/commands.h"
#include "source/explain.h"
#include "source/update.h"

static bool write_tables(Cli *cli, const char *component, Error *error) {
    static const char *const tables[] = {"release", "scope_state", "decision"};
    const char *folder = arena_printf(cli->arena, "%s/source/%s", cli_value(cli, "write"), component);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (!tsv_write(cli->db, folder, tables[i], "component", component, error)) {
            return false;
        }
    }
    return true;
}

static bool run(Cli *cli, Error *error) {
    Watched watched;
    if (!catalogue_load(&watched, cli->db, cli->operands.at[0], error)) {
        return false;
    }
    Strings folders = cli_values(cli, "repo");
    Clones clones = {0};
    for (size_t i = 0; i < folders.count; i++) {
        git_repository *clone = NULL;
        if (!clone_open(&clone, cli->arena, folders.at[i], error)) {
            return false;
        }
        VEC_PUSH(cli->arena, &clones, clone);
    }
    bool afresh = cli_value(cli, "write") || cli_flag(cli, "explain");
    if (!user_db_begin(cli->db, afresh ? NULL : cli_user_db_path(cli), error)) {
        return false;
    }
    SourceUpdate update = source_update(cli->db, &watched, &clones, &(SourceReleases){0}, afresh ? UPDATE_AFRESH : UPDATE_NEW);
    if (update.seen == 0) {
        return FAIL(error, "no release of %s was found", watched.id);
    }
    Strings names = cli_values(cli, "only");
    if (cli_flag(cli, "explain") && !source_explain(cli->out, cli->db, watched.id, &update.added, &names, error)) {
        return false;
    }
    term_line(cli->out, 0, STYLE_PLAIN, "%s: %zu releases indexed, %zu with unreadable files", watched.id, update.added.count, update.unreadable.count);
    return (!cli_value(cli, "write") || write_tables(cli, watched.id, error)) && user_db_commit(cli->db, error);
}

const Command import_source_command = {
    .name = "import source",
    .operands = "COMPONENT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Index the releases of one component",
    .about = "Decides every behaviour of the component at each release tag and branch tip.\n",
    .examples = "caniload import source gz-common --repo ~/src/gz-common\n",
    .takes = TAKES_USER_DB,
    .attaches_user_db = true,
    .options = (const Option[]){
        {"repo", "DIR", "Read this clone in place", true},
        {"write", "DIR", "Write the results as text under DIR/source, and not to the database", false},
        {"explain", NULL, "List fingerprints and answers by release, and save nothing", false},
        {"only", "ID", "Explain only this scope or behaviour", true},
        {0}},
    .run = run,
};
