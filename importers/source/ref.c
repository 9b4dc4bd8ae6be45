#include "source/ref.h"

#include <string.h>

#include "base/digest.h"
#include "base/str.h"
#include "stack/version.h"

enum { SHORTEST_HASH = 7 };

bool ref_check_name(const char *name, Error *error) {
    bool valid = *name != '\0' && !strpbrk(name, ",=*?[:\\") && !strstr(name, "..");
    for (const char *at = name; *at; at++) {
        valid = valid && (unsigned char)*at > ' ' && *at != 0x7f;
    }
    return valid || FAIL(error,
                         "--ref '%s': give a branch, a tag, a commit or pull/NUMBER, with no "
                         "comma, equals sign or space in it",
                         name);
}

static bool is_hash(const char *name) {
    return strlen(name) >= SHORTEST_HASH && name[strspn(name, "0123456789abcdef")] == '\0';
}

/* The full refs that the name could stand for. */
static Strings meanings(Arena *arena, const char *name) {
    Strings refs = {0};
    VEC_PUSH(arena, &refs, name);
    VEC_PUSH(arena, &refs, arena_printf(arena, "refs/%s", name));
    VEC_PUSH(arena, &refs, arena_printf(arena, "refs/tags/%s", name));
    VEC_PUSH(arena, &refs, arena_printf(arena, "refs/heads/%s", name));
    VEC_PUSH(arena, &refs, arena_printf(arena, "refs/%s/head", name));
    return refs;
}

static const char *kept_as(Arena *arena, const char *ref) {
    return arena_printf(arena, "refs/asked/%s", digest_of(ref, strlen(ref)).hex);
}

FetchChoice ref_choose(Arena *arena, const void *name, const Refs *offered) {
    FetchChoice choice = {0};
    Strings refs = meanings(arena, name);
    for (size_t i = 0; i < offered->count; i++) {
        Ref ref = offered->at[i];
        /* A commit cannot be asked for by itself, so every branch is searched. */
        bool may_hold =
            is_hash(name) && (str_starts(ref.commit, name) || str_starts(ref.name, "refs/heads/"));
        if (may_hold || strings_contain(&refs, ref.name)) {
            VEC_PUSH(arena, &choice.wanted, (WantedRef){ref, kept_as(arena, ref.name)});
        }
    }
    return choice;
}

static bool resolve(SourceRelease *out, Arena *arena, git_repository *clone, const char *name) {
    Strings refs = meanings(arena, name);
    Strings tries = {0};
    for (size_t i = 0; i < refs.count; i++) {
        VEC_PUSH(arena, &tries, kept_as(arena, refs.at[i]));
    }
    VEC_PUSH(arena, &tries, name);
    VEC_PUSH(arena, &tries, arena_printf(arena, "refs/%s/head", name));
    VEC_PUSH(arena, &tries, arena_printf(arena, "refs/remotes/origin/%s", name));
    for (size_t i = 0; i < tries.count; i++) {
        if (clone_resolve(&out->commit, &out->date, arena, clone, tries.at[i])) {
            out->clone = clone;
            return true;
        }
    }
    return false;
}

bool ref_find(SourceRelease *out, Db *db, const Watched *watched, const Clones *clones,
              const char *name, Error *error) {
    Arena *arena = db_arena(db);
    *out = (SourceRelease){.version = arena_printf(arena, "@%s", name),
                           .kind = "ref",
                           .line = "",
                           .url = watched->home,
                           .ref = name};
    size_t place = 0;
    while (place < clones->count && !resolve(out, arena, clones->at[place], name)) {
        place++;
    }
    if (!out->clone) {
        return FAIL(error, "%s has no branch, tag, commit or pull request '%s'", watched->id, name);
    }
    Row tip = DB_ROW(db,
                     "SELECT commit_id, line, url FROM release WHERE component = ? AND version = ? "
                     "AND kind = 'tip'",
                     watched->id, out->version);
    if (tip && str_eq(row_text(tip, "commit_id"), out->commit)) {
        out->kind = "tip";
        out->line = row_text(tip, "line");
        out->url = row_text(tip, "url");
    } else if (tip) {
        out->version = arena_printf(arena, "@heads/%s", name);
    }
    return true;
}

static bool descends(git_repository *clone, const char *commit, const char *ancestor) {
    git_oid ids[2];
    return str_eq(commit, ancestor) ||
           (git_oid_fromstr(&ids[0], commit) == 0 && git_oid_fromstr(&ids[1], ancestor) == 0 &&
            git_graph_descendant_of(clone, &ids[0], &ids[1]) == 1);
}

const char *ref_base(Db *db, const char *component, const SourceRelease *ref) {
    Rows rows =
        DB_ROWS(db,
                "SELECT version, commit_id, kind FROM release WHERE component = ? AND kind <> 'ref'"
                " AND version <> ? ORDER BY date DESC, kind, version",
                component, ref->version);
    const char *newest = NULL;
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows.at[i];
        if (descends(ref->clone, ref->commit, row_text(row, "commit_id"))) {
            return row_text(row, "version");
        }
        if (str_eq(row_text(row, "kind"), "tag") &&
            (!newest || version_compare_text(row_text(row, "version"), newest) > 0)) {
            newest = row_text(row, "version");
        }
    }
    return newest;
}
