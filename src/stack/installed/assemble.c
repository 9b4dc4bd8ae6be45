#include "stack/installed/assemble.h"

#include "base/str.h"
#include "stack/version.h"

const Installation *installation_named(const Installations *installations, const char *name) {
    for (size_t i = 0; i < installations->count; i++) {
        if (str_eq_nocase(installations->at[i].name, name)) {
            return &installations->at[i];
        }
    }
    return NULL;
}

const Library *installation_library(const Installation *installation, const char *component) {
    for (size_t i = 0; i < installation->libraries.count; i++) {
        if (str_eq(installation->libraries.at[i].role.component, component)) {
            return &installation->libraries.at[i];
        }
    }
    return NULL;
}

void installation_put(Arena *arena, Installation *installation, const Library *library) {
    Libraries kept = {0};
    for (size_t i = 0; i < installation->libraries.count; i++) {
        if (!str_eq(installation->libraries.at[i].role.component, library->role.component)) {
            VEC_PUSH(arena, &kept, installation->libraries.at[i]);
        }
    }
    VEC_PUSH(arena, &kept, *library);
    installation->libraries = kept;
}

Stack *installation_stack(Db *db, const Installation *installation, const char *name) {
    Stack *stack = stack_new(db, name);
    stack->title = installation->title;
    for (size_t i = 0; i < installation->libraries.count; i++) {
        library_put(db, stack, &installation->libraries.at[i]);
    }
    for (size_t i = 0; i < installation->doubts.count; i++) {
        stack->title =
            arena_printf(db_arena(db), "%s. %s", stack->title, installation->doubts.at[i]);
    }
    return stack;
}

/* Whether having it means having a consumer. */
static bool is_anchor(Db *db, const Library *library) {
    return DB_ROW(db, "SELECT id FROM consumer WHERE requires = ? ORDER BY position",
                  library->role.component) != NULL;
}

bool installation_has_consumer(Db *db, const Installation *installation) {
    for (size_t i = 0; i < installation->libraries.count; i++) {
        if (is_anchor(db, &installation->libraries.at[i])) {
            return true;
        }
    }
    return false;
}

static bool is_like(Db *db, const Stack *model, const Library *library) {
    return model && library_same_series(db, library, stack_get(model, library->role.component));
}

/* Where a plan does not give a package's dependencies, what the plan adds is taken to be one. */
static bool is_needed(const Installation *installation, const Library *library) {
    for (size_t i = 0; library->package.name && i < installation->libraries.count; i++) {
        const Strings *depends = installation->libraries.at[i].package.depends;
        if (depends ? strings_contain(depends, library->package.name) : library->package.fresh) {
            return true;
        }
    }
    return false;
}

static int score(Db *db, const Installation *installation, const Stack *model,
                 const Library *library) {
    bool needed = is_needed(installation, library);
    return (needed ? 4 : 0) + (needed && library->package.fresh ? 2 : 0) +
           is_like(db, model, library);
}

static bool is_better(Db *db, const Installation *installation, const Stack *model,
                      const Library *a, const Library *b) {
    if (library_same_series(db, a, b->version) || a->role.distro) {
        return a->role.rank < b->role.rank;
    }
    int lead = score(db, installation, model, a) - score(db, installation, model, b);
    return lead != 0 ? lead > 0 : version_compare_text(a->version, b->version) > 0;
}

/* Adds the candidate that the installation's libraries depend on, else the one like the model
 * stack's, else the newest. */
static void add_best(Db *db, Installation *installation, const Libraries *candidates,
                     const char *component, const Stack *model) {
    Arena *arena = db_arena(db);
    const Library *best = NULL;
    for (size_t i = 0; i < candidates->count; i++) {
        const Library *one = &candidates->at[i];
        if (str_eq(one->role.component, component) &&
            (!best || is_better(db, installation, model, one, best))) {
            best = one;
        }
    }
    for (size_t i = 0; best && i < candidates->count; i++) {
        const Library *one = &candidates->at[i];
        if (str_eq(one->role.component, component) &&
            !library_same_series(db, one, best->version) && !one->role.distro &&
            is_needed(installation, one) && one != best) {
            strings_add_once(
                arena, &installation->doubts,
                arena_printf(arena, "Both %s and %s are in use; the answers are for %s.",
                             one->package.name, best->package.name, best->package.name));
        }
    }
    if (best) {
        VEC_PUSH(arena, &installation->libraries, *best);
    }
}

/* In display order, which puts a library before those that it depends on. */
static void fill(Db *db, Installation *installation, const Libraries *candidates,
                 const Stack *model) {
    Strings components = DB_COLUMN(db, "SELECT id FROM component ORDER BY position");
    for (size_t i = 0; i < components.count; i++) {
        if (!installation_library(installation, components.at[i])) {
            add_best(db, installation, candidates, components.at[i], model);
        }
    }
}

Installation installation_of(Db *db, const char *name, const char *title,
                             const Libraries *libraries) {
    Installation installation = {.name = name, .title = title};
    fill(db, &installation, libraries, NULL);
    return installation;
}

static Libraries of_distro(Arena *arena, const Libraries *all, const char *distro) {
    Libraries own = {0};
    for (size_t i = 0; i < all->count; i++) {
        if (str_eq(all->at[i].role.distro, distro)) {
            VEC_PUSH(arena, &own, all->at[i]);
        }
    }
    return own;
}

/* The system's libraries that can go with a collection: its own release lines, and the shared. */
static Libraries of_collection(Db *db, const Libraries *system, const Stack *collection,
                               size_t *matches) {
    Libraries fitting = {0};
    Strings matched = {0};
    for (size_t i = 0; i < system->count; i++) {
        const Library *library = &system->at[i];
        bool shared = library_is_shared(db, library);
        if (shared || is_like(db, collection, library)) {
            VEC_PUSH(db_arena(db), &fitting, *library);
        }
        if (!shared && is_like(db, collection, library)) {
            strings_add_once(db_arena(db), &matched, library->role.component);
        }
    }
    *matches = matched.count;
    return fitting;
}

static bool is_part_of(const Installation *part, const Installation *whole) {
    bool within = true;
    for (size_t i = 0; within && i < part->libraries.count; i++) {
        const Library *library = &part->libraries.at[i];
        const Library *other = installation_library(whole, library->role.component);
        within = other && str_eq(other->origin, library->origin);
    }
    return within;
}

/* Collections can share their `anchor`, the library that makes a consumer; the others that are
 * installed tell them apart, and where they do not, the latest is taken. */
static void add_collections(Db *db, Installations *out, const Libraries *system,
                            const Library *anchor) {
    Arena *arena = db_arena(db);
    Strings names =
        DB_COLUMN(db, "SELECT id FROM stack WHERE kind = ? ORDER BY position DESC", "gazebo");
    Installations best = {0};
    size_t most = 0;
    for (size_t i = 0; i < names.count; i++) {
        const Stack *collection = stack_named(db, names.at[i]);
        size_t matches = 0;
        Libraries fitting = of_collection(db, system, collection, &matches);
        if (!is_like(db, collection, anchor) || matches < most) {
            continue;
        }
        Installation one = {.name = names.at[i], .title = "System packages"};
        fill(db, &one, &fitting, collection);
        best.count = matches > most ? 0 : best.count;
        most = matches;
        if (best.count == 0 || !is_part_of(&one, &best.at[0])) {
            VEC_PUSH(arena, &best, one);
        }
    }
    if (best.count == 0) {
        Installation one = {
            .name = arena_printf(arena, "%s-%s", anchor->role.component, anchor->version),
            .title = "System packages"};
        VEC_PUSH(arena, &one.libraries, *anchor);
        fill(db, &one, system, NULL);
        VEC_PUSH(arena, &best, one);
    }
    for (size_t i = 0; i < best.count; i++) {
        if (!installation_named(out, best.at[i].name)) {
            VEC_PUSH(arena, out, best.at[i]);
        }
    }
}

/* A distribution with no Gazebo of its own runs the system's: the one that it is meant for, if
 * there are several. */
static const Installation *companion(Db *db, const Installations *collections, const Stack *model) {
    const Installation *best = NULL;
    size_t most = 0;
    for (size_t i = 0; i < collections->count; i++) {
        size_t matches = 0;
        for (size_t j = 0; j < collections->at[i].libraries.count; j++) {
            matches += is_like(db, model, &collections->at[i].libraries.at[j]);
        }
        if (!best || matches > most) {
            best = &collections->at[i];
            most = matches;
        }
    }
    return best;
}

static Installation of_ros(Db *db, const Libraries *all, const char *distro,
                           const Installations *collections) {
    Arena *arena = db_arena(db);
    Libraries own = of_distro(arena, all, distro);
    Installation ros = installation_of(db, distro, arena_printf(arena, "ROS %s", distro), &own);
    const Stack *model = stack_named(db, distro);
    bool vendored = false;
    for (size_t i = 0; i < own.count; i++) {
        vendored = vendored || (own.at[i].role.vendor && is_anchor(db, &own.at[i]));
    }
    const Installation *gazebo = vendored ? NULL : companion(db, collections, model);
    for (size_t i = 0; gazebo && i < gazebo->libraries.count; i++) {
        const Library *library = &gazebo->libraries.at[i];
        if (!library_is_shared(db, library) &&
            !installation_library(&ros, library->role.component)) {
            VEC_PUSH(arena, &ros.libraries, *library);
        }
    }
    Libraries shared = {0};
    for (size_t i = 0; i < all->count; i++) {
        if (!all->at[i].role.distro && library_is_shared(db, &all->at[i])) {
            VEC_PUSH(arena, &shared, all->at[i]);
        }
    }
    fill(db, &ros, &shared, model);
    return ros;
}

Installations installations_assemble(Db *db, const Libraries *libraries) {
    Arena *arena = db_arena(db);
    Libraries system = of_distro(arena, libraries, NULL);
    Installations collections = {0};
    for (size_t i = 0; i < system.count; i++) {
        if (is_anchor(db, &system.at[i])) {
            add_collections(db, &collections, &system, &system.at[i]);
        }
    }
    Installations all = {0};
    for (size_t i = 0; i < libraries->count; i++) {
        const char *distro = libraries->at[i].role.distro;
        if (distro && !installation_named(&all, distro)) {
            VEC_PUSH(arena, &all, of_ros(db, libraries, distro, &collections));
        }
    }
    /* A collection that a distribution runs is no second choice. */
    size_t distros = all.count;
    for (size_t i = 0; i < collections.count; i++) {
        bool taken = false;
        for (size_t j = 0; j < distros; j++) {
            taken = taken || is_part_of(&collections.at[i], &all.at[j]);
        }
        if (!taken) {
            VEC_PUSH(arena, &all, collections.at[i]);
        }
    }
    if (all.count == 0) {
        VEC_PUSH(arena, &all, installation_of(db, "system", "System packages", &system));
    }
    return all;
}
