#include "fix/mending.h"

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "gltf/edit/pack.h"

static void free_check(void *context) {
    arena_free(((Mending *)context)->check_arena);
}

bool mending_examine(Mending *mending, Error *error) {
    if (!mending->check_arena) {
        arena_defer(mending->draft->arena, free_check, mending);
    }
    arena_free(mending->check_arena);
    mending->check_arena = arena_new();
    mending->check = ARENA_NEW(mending->check_arena, Check);
    return mending->examine(mending->check, mending->check_arena, mending, error);
}

MendedFile *mending_file(Mending *mending, const CheckedFile *file) {
    Arena *arena = mending->engine->arena;
    MendedFile *own = map_get(&mending->by_path, file->file->key);
    if (!own && file->file->model && draft_holds(mending->draft, file->file->key)) {
        own = ARENA_NEW(arena, MendedFile);
        own->original = own->path = arena_strdup(arena, file->file->key);
        map_put(arena, &mending->by_path, own->path, own);
        VEC_PUSH(arena, &mending->files, own);
    }
    return own;
}

Findings mending_wanted(const Mending *mending, const CheckedFile *file, const Repair *repair) {
    Findings wanted = {0};
    for (size_t i = 0; i < file->findings.count; i++) {
        Finding *finding = file->findings.at[i];
        if (finding_counts(finding) && advice_names(finding->verdict, repair) &&
            (mending->lossy || !advice_needs_consent(finding->verdict, repair))) {
            VEC_PUSH(mending->check_arena, &wanted, finding);
        }
    }
    return wanted;
}

Step mending_step(const Mending *mending, const Repair *repair, const Findings *wanted) {
    Step step = {.repair = repair};
    for (size_t i = 0; i < wanted->count; i++) {
        const Finding *finding = wanted->at[i];
        Motive motive = {finding->verdict->feature->id, finding->verdict->outcome, 0};
        size_t at = 0;
        while (at < step.motives.count && (!str_eq(step.motives.at[at].feature, motive.feature) ||
                                           step.motives.at[at].outcome != motive.outcome)) {
            at++;
        }
        if (at == step.motives.count) {
            VEC_PUSH(mending->engine->arena, &step.motives, motive);
        }
        step.motives.at[at].viewers |= VIEWER(finding->target);
        step.measure += 1 + finding->places.count + finding->uses.count;
    }
    return step;
}

bool mending_has_helped(const Mending *mending, const MendedFile *own, const CheckedFile *file) {
    const Step *first = &own->steps.at[own->kept];
    Score after = score_of(mending->check_arena, mending->check, file);
    Comparison comparison = score_compare(&own->before, &after);
    Findings left = mending_wanted(mending, file, first->repair);
    return comparison == SCORE_BETTER ||
           (comparison == SCORE_SAME &&
            mending_step(mending, first->repair, &left).measure < first->measure);
}

void mending_decline(const Mending *mending, MendedFile *own, const Repair *repair,
                     const char *reason) {
    map_put(mending->engine->arena, &own->declined, repair->id,
            arena_strdup(mending->engine->arena, reason));
}

bool mending_open(Job *out, Arena *arena, const char *path, Error *error) {
    GltfModel *model = NULL;
    if (!gltf_read(&model, arena, path, error)) {
        return false;
    }
    *out = (Job){.asset = asset_open(model)};
    return true;
}

bool mending_save(const char **refusal, Mending *mending, const void *owner, Asset *asset,
                  const char *path, Error *error) {
    Arena *arena = mending->engine->arena;
    Packed packed;
    Error refused;
    *refusal = asset_pack(&packed, asset, path_name(path), !mending->alone, &refused)
                   ? NULL
                   : arena_strdup(arena, refused.message);
    if (*refusal) {
        return true;
    }
    const char *side =
        packed.side_name ? path_join(arena, path_directory(arena, path), packed.side_name) : NULL;
    if (side && !file_exists(side)) {
        VEC_PUSH(arena, &mending->side_files, side);
        if (!draft_put(mending->draft, NULL, side, &packed.side, error)) {
            return false;
        }
    }
    return draft_put(mending->draft, owner, path, &packed.model, error);
}
