#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "probe/commands.h"
#include "probe/generate.h"

static bool write_document(Arena *arena, const Fixture *fixture, const cJSON *document,
                           const char *directory, Error *error) {
    Exhibit exhibit;
    return generate_exhibit(&exhibit, arena, fixture, document, directory, error) &&
           exhibit_write(&exhibit, arena, error);
}

static bool write_fixture(const Fixture *fixture, const char *directory, Error *error) {
    Arena *arena = arena_new();
    const char *folder = path_join(arena, directory, fixture->id);
    const char *text = arena_printf(arena, "%s\n", json_print(arena, fixture->description));
    bool ok = write_document(arena, fixture, fixture->subject, path_join(arena, folder, "subject"),
                             error) &&
              write_document(arena, fixture, fixture->control, path_join(arena, folder, "control"),
                             error) &&
              file_write(path_join(arena, folder, "fixture.json"), text, strlen(text), error);
    arena_free(arena);
    return ok || FAIL_IN(error, "fixture %s", fixture->id);
}

static bool run(Cli *cli, Error *error) {
    Strings patterns = cli_values(cli, "only");
    Fixtures fixtures;
    const char *given = cli->operands.at[0];
    if (!fixtures_load(&fixtures, cli->db, &patterns, error) ||
        !file_make_directory(given, error)) {
        return false;
    }
    const char *directory = path_real(cli->arena, given);
    for (size_t i = 0; i < fixtures.count; i++) {
        if (!write_fixture(&fixtures.at[i], directory ? directory : given, error)) {
            return false;
        }
    }
    term_line(cli->out, 0, STYLE_PLAIN, "Wrote %zu fixture%s to %s.", fixtures.count,
              str_plural(fixtures.count), given);
    return true;
}

static const Option options[] = {
    {"only", "PATTERN", "Write only the fixtures that match, such as 'material.*'", true},
    {0},
};

const Command probe_fixtures_command = {
    .name = "probe fixtures",
    .operands = "DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write the fixtures as glTF files",
    .about =
        "Each fixture gets a folder, with the file that has the feature under subject/, the one "
        "without it under control/, and what is expected in fixture.json. They suit any "
        "viewer, and a bug report.\n",
    .examples = "caniload probe fixtures samples --only 'node.mirror'\n",
    .options = options,
    .run = run,
};
