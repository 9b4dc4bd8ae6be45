#include "verdict/sighting.h"

#include <string.h>

#include "base/str.h"
#include "db/lookup.h"
#include "db/user.h"

static const Run *run_get(Engine *engine, const char *id) {
    Run *run = map_get(&engine->runs, id);
    Row row =
        run ? NULL : LOOKUP_ROW(engine->db, "run_by_id", "consumer, renderer, origin, stack", id);
    if (row) {
        Stack *stack = stack_new(engine->db, row[3]);
        stack_put_rows(engine->db, stack,
                       LOOKUP_ROWS(engine->db, "setting_by_run", "name, value", id), row[2]);
        run = ARENA_NEW(engine->arena, Run);
        *run = (Run){id, row[0], row[1], row[2], stack};
        map_put(engine->arena, &engine->runs, id, run);
    }
    return run;
}

static void load(Sightings *out, Engine *engine, const char *feature, const char *consumer) {
    Rows fixtures = LOOKUP_ROWS(engine->db, "fixture_by_feature", "id, hash", feature);
    for (size_t i = 0; i < fixtures.count; i++) {
        Row fixture = fixtures.at[i];
        Rows rows = LOOKUP_ROWS(engine->db, "observation_by_fixture",
                                "run, level, outcome, detail, frame", fixture[1], consumer);
        for (size_t j = 0; j < rows.count; j++) {
            Row row = rows.at[j];
            Sighting *sighting = ARENA_NEW(engine->arena, Sighting);
            *sighting =
                (Sighting){run_get(engine, row[0]), fixture[0], fixture[1], evidence_named(row[1]),
                           outcome_named(row[2]),   row[3],     row[4]};
            if (sighting->run) {
                VEC_PUSH(engine->arena, out, sighting);
            }
        }
    }
}

Sightings sightings_of(Engine *engine, const char *feature, const char *consumer) {
    Sightings *all = map_get_pair(&engine->sightings, consumer, feature);
    if (!all) {
        all = ARENA_NEW(engine->arena, Sightings);
        load(all, engine, feature, consumer);
        map_put_pair(engine->arena, &engine->sightings, consumer, feature, all);
    }
    return *all;
}

static Sightings *load_outdated(Engine *engine) {
    Sightings *all = ARENA_NEW(engine->arena, Sightings);
    if (!user_db_is_attached(engine->db)) {
        return all;
    }
    Rows rows = DB_ROWS(
        engine->db,
        "SELECT run, fixture, fixture_hash, level, outcome, detail FROM user.observation AS old"
        " WHERE outcome IS NOT NULL AND fixture_hash NOT IN (SELECT hash FROM fixture) AND NOT "
        "EXISTS ("
        "  SELECT 1 FROM user.observation WHERE run = old.run AND fixture_hash = (SELECT hash FROM "
        "fixture WHERE id = old.fixture))");
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows.at[i];
        Sighting *sighting = ARENA_NEW(engine->arena, Sighting);
        *sighting = (Sighting){run_get(engine, row[0]), row[1], row[2], evidence_named(row[3]),
                               outcome_named(row[4]),   row[5], NULL};
        if (sighting->run) {
            VEC_PUSH(engine->arena, all, sighting);
        }
    }
    return all;
}

Sightings sightings_outdated(Engine *engine, const char *feature, const char *consumer) {
    if (!engine->outdated) {
        engine->outdated = load_outdated(engine);
    }
    const Sightings *all = engine->outdated;
    Sightings own = {0};
    for (size_t i = 0; i < all->count; i++) {
        /* A fixture's id is its feature's, and perhaps a dot and more. */
        const char *fixture = all->at[i]->fixture;
        bool of_feature = str_starts(fixture, feature) && strchr(".", fixture[strlen(feature)]);
        if (of_feature && str_eq(all->at[i]->run->consumer, consumer)) {
            VEC_PUSH(engine->arena, &own, all->at[i]);
        }
    }
    return own;
}

static bool all_equal(const Strings *names, const Stack *recorded, const Stack *stack) {
    for (size_t i = 0; i < names->count; i++) {
        const char *value = stack_get(recorded, names->at[i]);
        if (!value || !str_eq(value, stack_get(stack, names->at[i]))) {
            return false;
        }
    }
    return true;
}

bool run_is_on_stack(const Run *run, const Rule *rule, const Stack *stack) {
    size_t versions = 0;
    for (size_t i = 0; i < run->stack->settings.count; i++) {
        const Setting *setting = &run->stack->settings.at[i];
        if (!setting_is_option(setting->name)) {
            if (!str_eq(setting->value, stack_get(stack, setting->name))) {
                return false;
            }
            versions++;
        }
    }
    return versions > 0 && all_equal(&rule->components, run->stack, stack) &&
           all_equal(&rule->options, run->stack, stack);
}

const char *run_renderer(Arena *arena, const Run *run) {
    static const char *const software[] = {"llvmpipe", "softpipe", "SwiftShader"};
    for (size_t i = 0; run->renderer && i < COUNT_OF(software); i++) {
        if (strstr(run->renderer, software[i])) {
            return arena_printf(arena, "%s, which is not a graphics card", software[i]);
        }
    }
    return run->renderer;
}
