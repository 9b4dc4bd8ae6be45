#include "import/step.h"

#include "base/str.h"
#include "db/shipped.h"
#include "db/user.h"

enum { DEFAULT_SECONDS = 60, MOST_SECONDS = 24 * 60 * 60 };

bool import_go_on_without(Import *import, const Error *error) {
    if (import->in_memory) {
        return false;
    }
    cli_warn("%s", error->message);
    import->cli->status = EXIT_USAGE;
    return true;
}

bool import_earlier(Db **out, Import *import, Error *error) {
    if (!import->earlier) {
        Db *db = shipped_db_open(import->cli->arena);
        if (!import->in_memory && !user_db_attach(db, cli_user_db_path(import->cli), error)) {
            return false;
        }
        import->earlier = db;
    }
    *out = import->earlier;
    return true;
}

bool import_skip(const Import *import, const char *name, Error *error) {
    const char *reason = import->offline ? "the cache has no copy" : "it could not be fetched";
    term_line(import->cli->out, 0, STYLE_YELLOW, "%s: skipped, as %s", name, reason);
    return !import->alone || FAIL(error, "nothing was imported, as %s", reason);
}

static bool read_options(Import *out, Cli *cli, Error *error) {
    const char *timeout = cli_value(cli, "timeout");
    long seconds = DEFAULT_SECONDS;
    if (timeout && (!str_to_long(&seconds, timeout) || seconds < 1 || seconds > MOST_SECONDS)) {
        return FAIL(error, "--timeout %s: give a number of seconds from 1 to %d", timeout,
                    MOST_SECONDS);
    }
    *out = (Import){.cli = cli,
                    .offline = cli_flag(cli, "offline"),
                    .seconds = (int)seconds,
                    .in_memory = cli_flag(cli, "write") || cli_flag(cli, "explain")};
    out->all = out->in_memory || cli_flag(cli, "all") || cli_flag(cli, "pinned");
    if (cli_flag(cli, "all") && out->offline) {
        return FAIL(error, "--all fetches, and --offline does not; choose one");
    }
    if (out->in_memory) {
        return true;
    }
    if (cli_flag(cli, "no-user-db")) {
        return FAIL(error,
                    "an import writes to your database, so --no-user-db has no meaning here");
    }
    return cli_user_db_path(cli) ||
           FAIL(error,
                "there is no place for your database: set HOME or XDG_DATA_HOME, or give --db");
}

bool import_run(Cli *cli, const ImportStep *const *steps, Error *error) {
    Import import;
    if (!read_options(&import, cli, error)) {
        return false;
    }
    import.alone = !steps[1];
    VEC(void *) states = {0};
    for (const ImportStep *const *step = steps; *step; step++) {
        void *state = NULL;
        if (!(*step)->gather(&state, &import, error)) {
            return false;
        }
        VEC_PUSH(cli->arena, &states, state);
    }
    if (!user_db_begin(cli->db, import.in_memory ? NULL : cli_user_db_path(cli), error)) {
        return false;
    }
    const Answers *before = import.in_memory ? NULL : moves_record(cli->db);
    for (size_t i = 0; i < states.count && steps[i]; i++) {
        if (!steps[i]->write(states.at[i], &import, error)) {
            return false;
        }
    }
    if (before) {
        moves_show(cli->out, cli->db, before, import.pairs.at, import.pairs.count);
    }
    return user_db_commit(cli->db, error);
}
