#include "support/random.h"

#include <stdlib.h>
#include <string.h>

#include "stack/version.h"

Random random_seeded(void) {
    const char *seed = getenv("CANILOAD_SEED");
    return (Random){seed ? strtoull(seed, NULL, 10) : 1};
}

size_t random_below(Random *random, size_t limit) {
    random->state = random->state * 6364136223846793005U + 1442695040888963407U;
    return limit > 0 ? (size_t)(random->state >> 33) % limit : 0;
}

const char *random_edits(Random *random, Arena *arena, const char *text, const char *const *pieces,
                         size_t count) {
    for (size_t edits = 1 + random_below(random, 2); edits > 0; edits--) {
        size_t at = random_below(random, strlen(text));
        const char *piece = pieces[random_below(random, count)];
        text = arena_printf(arena, "%.*s%s%s", (int)at, text, piece,
                            text + at + random_below(random, 2));
    }
    return text;
}

const char *random_stack_spec(Random *random, Db *db) {
    Arena *arena = db_arena(db);
    Strings names =
        DB_COLUMN(db, "SELECT id FROM stack WHERE consumer IS NULL UNION SELECT stack FROM run"
                      " JOIN consumer ON consumer.id = consumer WHERE complete");
    const char *spec = names.at[random_below(random, names.count)];
    Strings components = DB_COLUMN(db, "SELECT DISTINCT component FROM release");
    for (size_t left = random_below(random, 4); left > 0; left--) {
        const char *component = components.at[random_below(random, components.count)];
        Strings releases =
            DB_COLUMN(db, "SELECT version FROM release WHERE component = ?", component);
        const char *text = releases.at[random_below(random, releases.count)];
        Version version;
        size_t twist = random_below(random, 6);
        if (twist < 2 && version_parse(&version, text)) {
            version.part[1] += twist == 0;
            text = version_line(arena, &version, twist == 0 ? 3 : 2);
        }
        spec = arena_printf(arena, "%s,%s=%s", spec, component, text);
    }
    return spec;
}
