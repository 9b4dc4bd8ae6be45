#include <string.h>

#include "base/str.h"
#include "import/commands.h"
#include "import/gather.h"

enum { COMPONENT, COMMIT, PATH, FIRST, LAST, OPERANDS };

/* The cache has no ref of its own for a tag or a branch that it only lists. */
static const char *revision_of(Arena *arena, const Listing *listing, const char *name) {
    static const char *const prefixes[] = {"refs/tags/", "refs/heads/"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        const char *ref = arena_printf(arena, "%s%s", prefixes[i], name);
        const char *commit = listing_resolve(arena, listing, ref).id;
        if (commit) {
            return commit;
        }
    }
    return name;
}

static bool read_listed(Buf *out, const Cli *cli, const Listing *listing) {
    const char *revision = revision_of(cli->arena, listing, cli->operands.at[COMMIT]);
    for (size_t i = 0; i < listing->clones.count; i++) {
        git_repository *clone = listing->clones.at[i];
        SourceRelease release = {0};
        git_oid blob;
        if (clone_resolve(&release.commit, &release.date, cli->arena, clone, revision) &&
            clone_find_blob(&blob, clone, release.commit, cli->operands.at[PATH]) == BLOB_FOUND &&
            clone_read_blob(out, cli->arena, clone, &blob)) {
            return true;
        }
    }
    return false;
}

static bool read_cached(Buf *out, Cli *cli, Error *error) {
    const char *const *operand = cli->operands.at;
    Watched watched;
    Listings listings;
    if (!catalogue_load(&watched, cli->db, operand[COMPONENT], error) ||
        !gather_cached(&listings, cli->arena, &watched, error)) {
        return false;
    }
    for (size_t i = 0; i < listings.count; i++) {
        if (read_listed(out, cli, &listings.at[i])) {
            return true;
        }
    }
    return FAIL(error,
                "the cache does not have %s at %s; 'caniload import %s --all' fetches its source",
                operand[PATH], operand[COMMIT], watched.id);
}

static bool run(Cli *cli, Error *error) {
    long first = 0;
    long last = 0;
    if (!str_to_long(&first, cli->operands.at[FIRST]) ||
        !str_to_long(&last, cli->operands.at[LAST]) || first < 1 || last < first) {
        return FAIL(error, "FIRST and LAST must be line numbers, counted from 1, in that order");
    }
    Buf text;
    if (!read_cached(&text, cli, error)) {
        return false;
    }
    const char *line = text.data;
    for (long number = 1; number <= last && *line; number++) {
        size_t length = strcspn(line, "\r\n");
        if (number >= first) {
            Strings pieces =
                strings_split(cli->arena, arena_strndup(cli->arena, line, length), '\t');
            term_put(cli->out, STYLE_PLAIN, "%s", strings_join(cli->arena, &pieces, "    "));
            term_newline(cli->out);
        }
        line += length;
        line += str_starts(line, "\r\n") ? 2 : *line != '\0';
    }
    return true;
}

const Command import_lines_command = {
    .name = "import lines",
    .operands = "COMPONENT COMMIT PATH FIRST LAST",
    .least_operands = OPERANDS,
    .most_operands = OPERANDS,
    .summary = "Print lines of upstream source from the cache",
    .about = "This is how 'why' shows source. COMMIT can also be a tag. It uses no network.\n",
    .examples =
        "caniload import lines gz-common gz-common7_7.3.1 graphics/src/AssimpLoader.cc 1 20\n",
    .run = run,
};
