#include "import/summary.h"

#include "base/str.h"

enum { MOST_NAMED = 12 };

static const char *spell(Arena *arena, const Strings *versions) {
    if (versions->count > MOST_NAMED) {
        return arena_printf(arena, "%zu releases, from %s to %s", versions->count, versions->at[0],
                            versions->at[versions->count - 1]);
    }
    return strings_list(arena, versions, "and");
}

static void show_list(Term *out, Arena *arena, const char *verb, const SourceReleases *releases) {
    Strings tags = {0};
    Strings others = {0};
    for (size_t i = 0; i < releases->count; i++) {
        const SourceRelease *release = &releases->at[i];
        if (str_eq(release->kind, "tag")) {
            VEC_PUSH(arena, &tags, release->version);
        } else {
            VEC_PUSH(arena, &others,
                     arena_printf(arena, "%s at %.12s", release->version, release->commit));
        }
    }
    if (tags.count > 0) {
        term_line(out, 2, STYLE_PLAIN, "%s %s", verb, spell(arena, &tags));
    }
    if (others.count > 0) {
        term_line(out, 2, STYLE_PLAIN, "%s %s", verb, strings_list(arena, &others, "and"));
    }
}

const char *summary_of_move(Arena *arena, const MovedTag *moved) {
    const char *tag = moved->release.ref;
    const char *sequel =
        moved->taken ? "The new commit is taken."
        : moved->shipped
            ? arena_printf(
                  arena, "The shipped answers stand; --ref %s indexes the new commit beside them.",
                  tag)
            : "The answers stand; --accept-moved takes the new commit.";
    return arena_printf(arena, "the tag %s has moved from %.12s to %.12s. %s", tag, moved->pinned,
                        moved->release.commit, sequel);
}

static void show_unreviewed(Term *out, Db *db, const char *component,
                            const SourceReleases *releases) {
    Arena *arena = db_arena(db);
    Strings versions = {0};
    Strings names = {0};
    for (size_t i = 0; i < releases->count; i++) {
        Strings scopes = DB_COLUMN(db,
                                   "SELECT s.name FROM scope AS s JOIN user.scope_state AS t ON "
                                   "t.component = s.component AND t.scope_hash = s.hash"
                                   " WHERE s.component = ? AND t.version = ? AND t.fingerprint IS "
                                   "NOT NULL AND NOT EXISTS (SELECT 1 FROM review AS r"
                                   " WHERE r.component = s.component AND r.scope = s.id AND "
                                   "r.fingerprint = t.fingerprint) ORDER BY s.name",
                                   component, releases->at[i].version);
        for (size_t j = 0; j < scopes.count; j++) {
            strings_add_once(arena, &versions, releases->at[i].version);
            strings_add_once(arena, &names, scopes.at[j]);
        }
    }
    if (names.count > 0) {
        term_line(out, 2, STYLE_YELLOW,
                  "in %s, code has changed since review, so what rests on it is U: %s",
                  spell(arena, &versions),
                  names.count > MOST_NAMED ? arena_printf(arena, "%zu scopes", names.count)
                                           : strings_join(arena, &names, ", "));
    }
}

void summary_show(Term *out, Db *db, const char *component, const SourceUpdate *update,
                  const Strings *broken) {
    Arena *arena = db_arena(db);
    term_put(out, STYLE_BOLD, "%s", component);
    if (update->added.count + update->refreshed.count == 0) {
        term_put(out, STYLE_PLAIN, ": nothing new");
    }
    term_newline(out);
    show_list(out, arena, "added", &update->added);
    show_unreviewed(out, db, component, &update->added);
    show_list(out, arena, "updated", &update->refreshed);
    show_unreviewed(out, db, component, &update->refreshed);
    for (size_t i = 0; i < update->moved.count; i++) {
        term_line(out, 2, STYLE_RED, "%s", summary_of_move(arena, &update->moved.at[i]));
    }
    if (update->unreadable.count > 0) {
        term_line(out, 2, STYLE_YELLOW,
                  "in %s, a watched file could not be read from the clone, so what rests on it is "
                  "unknown. Is the clone partial?",
                  spell(arena, &update->unreadable));
    }
    if (update->absent.count > 0) {
        term_line(out, 2, STYLE_YELLOW, "skipped, as the cache has no commit for them: %s",
                  spell(arena, &update->absent));
    }
    if (broken->count > 0) {
        term_line(out, 2, STYLE_YELLOW, "skipped, as the clone has no commit for them: %s",
                  strings_join(arena, broken, ", "));
    }
}
