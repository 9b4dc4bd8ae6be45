#include "stack/apt/upgrade.h"

#include "base/str.h"
#include "stack/apt/stand_in.h"
#include "stack/packages/debian_version.h"

typedef enum { BEFORE, AFTER, SIDES } Side;

static const AptStep *step_for(const AptSteps *steps, const char *name) {
    for (size_t i = 0; i < steps->count; i++) {
        if (str_eq(steps->at[i].name, name)) {
            return &steps->at[i];
        }
    }
    return NULL;
}

static bool same_upstream(Arena *arena, const char *a, const char *b) {
    return a && b && str_eq(debian_version_upstream(arena, a), debian_version_upstream(arena, b));
}

static Package package_on(const Apt *apt, const AptStep *step, Side side) {
    const char *versions[SIDES] = {step->from, step->to};
    const Package *known = apt_package(apt, step->name, versions[side]);
    Package package = known ? *known : (Package){.name = step->name, .version = versions[side]};
    const Package *other = apt_package(apt, step->name, versions[!side]);
    if (!known && other &&
        same_upstream(db_arena(package_names_db(apt->names)), step->from, step->to)) {
        package.description = other->description;
    }
    package.fresh = !step->from;
    return package;
}

static Installations installations_on(const Apt *apt, const Packages *others, const AptSteps *steps,
                                      Side side) {
    Db *db = package_names_db(apt->names);
    Packages packages = {0};
    for (size_t i = 0; i < others->count; i++) {
        if (!step_for(steps, others->at[i].name)) {
            VEC_PUSH(db_arena(db), &packages, others->at[i]);
        }
    }
    for (size_t i = 0; i < steps->count; i++) {
        if (side == BEFORE ? steps->at[i].from : steps->at[i].to) {
            VEC_PUSH(db_arena(db), &packages, package_on(apt, &steps->at[i], side));
        }
    }
    Libraries libraries = libraries_of(apt->names, MANAGER_DEBIAN, &packages);
    return installations_assemble(db, &libraries);
}

Installations apt_installations(const Apt *apt) {
    Db *db = package_names_db(apt->names);
    Installations all = installations_on(apt, &apt->installed.packages, &(AptSteps){0}, BEFORE);
    Installations usable = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (installation_has_consumer(db, &all.at[i])) {
            VEC_PUSH(db_arena(db), &usable, all.at[i]);
        }
    }
    return usable;
}

/* One component's libraries; either may be NULL. */
typedef struct {
    Db *db;
    Upgrade *upgrade;
    const Stack *base;
    const char *component;
    const Library *library[SIDES];
} Pair;

static Stack *stack_on(const Pair *pair, Side side) {
    return side == BEFORE ? pair->upgrade->before : pair->upgrade->after;
}

static bool is_rebuild(const Pair *pair) {
    const Library *const *both = pair->library;
    return both[BEFORE] && both[AFTER] && str_eq(both[BEFORE]->version, both[AFTER]->version) &&
           same_upstream(db_arena(pair->db), both[BEFORE]->package.version,
                         both[AFTER]->package.version);
}

static void put_stand_in(const Pair *pair, Side side) {
    Arena *arena = db_arena(pair->db);
    const Library *library = pair->library[side];
    const Library *other = pair->library[!side];
    const char *listed = pair->base ? stack_get(pair->base, pair->component) : NULL;
    if (is_rebuild(pair)) {
        if (listed) {
            stack_put(pair->db, stack_on(pair, side),
                      (Setting){pair->component, listed, library->origin});
        }
        return;
    }
    const char *fallback =
        other && !str_eq(other->version, VERSION_UNKNOWN) ? other->version : listed;
    const char *version = stand_in_for(pair->db, library, side == AFTER, fallback);
    const char *reason =
        arena_printf(arena, "Nothing here says which %s is in %s %s", pair->component,
                     library->package.name, library->package.version);
    if (version) {
        stack_put(pair->db, stack_on(pair, side),
                  (Setting){pair->component, version, library->origin});
        reason = arena_printf(arena, "%s; it is judged by %s%s", reason,
                              version[0] == '@' ? "branch " : "", version + (version[0] == '@'));
    }
    VEC_PUSH(arena, &pair->upgrade->stand_ins,
             (StandIn){pair->component, side == AFTER, arena_printf(arena, "%s.", reason)});
}

/* A saved plan has no dependencies, so an option that one side lacks is taken to stay. */
static void carry_options(const Pair *pair, bool moved) {
    Strings options =
        DB_COLUMN(pair->db, "SELECT name FROM build_option WHERE component = ?", pair->component);
    for (size_t i = 0; i < options.count; i++) {
        const char *name = options.at[i];
        const char *value = stack_get(pair->upgrade->before, name);
        value = value || !pair->base ? value : stack_get(pair->base, name);
        value = value ? value : stack_get(pair->upgrade->after, name);
        bool assumed = false;
        for (Side side = BEFORE; side < SIDES; side++) {
            Stack *stack = stack_on(pair, side);
            if (!stack_get(stack, pair->component)) {
                stack_remove(stack, name);
            } else if (value && !stack_get(stack, name)) {
                stack_put(pair->db, stack, (Setting){name, value, "assumed"});
                assumed = true;
            }
        }
        if (assumed && moved) {
            VEC_PUSH(db_arena(pair->db), &pair->upgrade->notes,
                     arena_printf(db_arena(pair->db),
                                  "The plan does not tell %s, which is taken to be %s.", name,
                                  value));
        }
    }
}

static void describe(const Pair *pair, Strings *rebuilt) {
    Arena *arena = db_arena(pair->db);
    const Library *from = pair->library[BEFORE];
    const Library *to = pair->library[AFTER];
    if (to && debian_version_is_snapshot(to->package.version)) {
        VEC_PUSH(arena, &pair->upgrade->doubts,
                 arena_printf(arena, "%s %s is a snapshot, which may differ from %s %s.",
                              to->package.name, to->package.version, pair->component, to->version));
    }
    if (from && to &&
        (is_rebuild(pair) ||
         (str_eq(from->version, to->version) && !str_eq(to->version, VERSION_UNKNOWN)))) {
        VEC_PUSH(arena, rebuilt, to->package.name);
        return;
    }
    if (from) {
        VEC_PUSH(arena, &pair->upgrade->notes,
                 arena_printf(arena, "%s %s", to ? "Old:" : "Removed:", from->origin));
    }
    if (to) {
        VEC_PUSH(arena, &pair->upgrade->notes, arena_printf(arena, "New: %s", to->origin));
    }
}

static void apply(const Pair *pair, Strings *rebuilt) {
    const Library *from = pair->library[BEFORE];
    const Library *to = pair->library[AFTER];
    const char *listed = pair->base ? stack_get(pair->base, pair->component) : NULL;
    /* Removing a major version that the stack has left behind does nothing to it. */
    if (!to &&
        (!from || (listed && !from->role.distro && !library_same_series(pair->db, from, listed)))) {
        return;
    }
    bool moved = !from || !to || !str_eq(from->origin, to->origin);
    for (Side side = BEFORE; side < SIDES; side++) {
        if (pair->library[side]) {
            library_put(pair->db, stack_on(pair, side), pair->library[side]);
        }
        if (pair->library[side] && str_eq(pair->library[side]->version, VERSION_UNKNOWN)) {
            put_stand_in(pair, side);
        }
    }
    if (!to) {
        stack_remove(pair->upgrade->after, pair->component);
    }
    carry_options(pair, moved && !is_rebuild(pair));
    if (moved) {
        pair->upgrade->touched = true;
        describe(pair, rebuilt);
    }
}

static Upgrade upgrade_between(Db *db, const Installation *before, const Installation *after,
                               const Stack *base) {
    Arena *arena = db_arena(db);
    Upgrade upgrade = {.name = before->name, .doubts = after->doubts};
    upgrade.before = base ? stack_copy(db, base) : stack_new(db, before->name);
    upgrade.after = base ? stack_copy(db, base) : stack_new(db, after->name);
    Strings components = DB_COLUMN(db, "SELECT id FROM component ORDER BY position");
    Strings rebuilt = {0};
    for (size_t i = 0; i < components.count; i++) {
        const char *id = components.at[i];
        Pair pair = {db,
                     &upgrade,
                     base,
                     id,
                     {installation_library(before, id), installation_library(after, id)}};
        apply(&pair, &rebuilt);
    }
    if (rebuilt.count > 0) {
        VEC_PUSH(arena, &upgrade.notes,
                 arena_printf(arena, "Rebuilt from the same library version: %s.",
                              strings_join(arena, &rebuilt, ", ")));
    }
    upgrade.doubts.count = upgrade.touched ? upgrade.doubts.count : 0;
    return upgrade;
}

typedef struct {
    Installation side[SIDES];
} Succession;
typedef VEC(Succession) Successions;

/* By name. Where one installation goes and one other comes, that is its successor. */
static Successions successions_of(const Apt *apt, const Packages *others, const AptSteps *steps) {
    Arena *arena = db_arena(package_names_db(apt->names));
    Installations before = installations_on(apt, others, steps, BEFORE);
    Installations after = installations_on(apt, others, steps, AFTER);
    Installations comers = {0};
    for (size_t i = 0; i < after.count; i++) {
        if (!installation_named(&before, after.at[i].name)) {
            VEC_PUSH(arena, &comers, after.at[i]);
        }
    }
    Successions all = {0};
    for (size_t i = 0; i < before.count; i++) {
        const Installation *next = installation_named(&after, before.at[i].name);
        if (!next && comers.count == 1) {
            next = &comers.at[--comers.count];
        }
        VEC_PUSH(
            arena, &all,
            (Succession){{before.at[i], next ? *next : (Installation){.name = before.at[i].name}}});
    }
    for (size_t i = 0; i < comers.count; i++) {
        VEC_PUSH(arena, &all, (Succession){{{.name = comers.at[i].name}, comers.at[i]}});
    }
    return all;
}

Upgrades upgrades_of_installed(const Apt *apt, const AptSteps *steps) {
    Db *db = package_names_db(apt->names);
    Successions all = successions_of(apt, &apt->installed.packages, steps);
    Upgrades upgrades = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Installation *side = all.at[i].side;
        bool existed = installation_has_consumer(db, &side[BEFORE]);
        if (existed || installation_has_consumer(db, &side[AFTER])) {
            Upgrade upgrade = upgrade_between(db, &side[BEFORE], &side[AFTER], NULL);
            upgrade.name = existed ? upgrade.name : side[AFTER].name;
            VEC_PUSH(db_arena(db), &upgrades, upgrade);
        }
    }
    return upgrades;
}

Upgrades upgrades_of_plan(const Apt *apt, const AptSteps *steps, const Stack *base) {
    Db *db = package_names_db(apt->names);
    Arena *arena = db_arena(db);
    Successions all = successions_of(apt, &(Packages){0}, steps);
    Upgrades upgrades = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Installation *side = all.at[i].side;
        const Stack *named = base ? NULL : stack_named(db, side[BEFORE].name);
        Upgrade upgrade = upgrade_between(db, &side[BEFORE], &side[AFTER], base ? base : named);
        if (named) {
            VEC_PUSH(arena, &upgrade.notes,
                     arena_printf(arena,
                                  "The versions that the plan does not give are those of "
                                  "'%s'; --stack gives others.",
                                  named->name));
        }
        VEC_PUSH(arena, &upgrades, upgrade);
    }
    return upgrades;
}

void upgrade_note_kept_back(Strings *notes, const Apt *apt, const AptSteps *steps) {
    Arena *arena = db_arena(package_names_db(apt->names));
    for (size_t i = 0; i < apt->installed.packages.count; i++) {
        const Package *own = &apt->installed.packages.at[i];
        const char *newest = own->version;
        for (size_t j = 0; j < apt->offered.count; j++) {
            const Package *other = &apt->offered.at[j];
            if (str_eq(other->name, own->name) &&
                debian_version_compare(other->version, newest) > 0) {
                newest = other->version;
            }
        }
        if (!step_for(steps, own->name) && !same_upstream(arena, newest, own->version)) {
            VEC_PUSH(arena, notes,
                     arena_printf(arena, "Kept back: %s %s (held, pinned, or it needs --full).",
                                  own->name, newest));
        }
    }
}
