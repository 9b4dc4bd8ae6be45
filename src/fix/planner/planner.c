#include "fix/planner/planner.h"

#include "base/file.h"
#include "base/path.h"
#include "base/relative.h"
#include "base/str.h"
#include "fix/described/described.h"
#include "fix/repairs/operations.h"

/* A repair may bring a fault of its own, which so many more get the chance to mend. */
enum { MOST_ON_TRIAL = 4 };

static bool is_collision(const CheckedFile *file) {
    for (size_t i = 0; i < file->uses.count; i++) {
        if (file->uses.at[i]->use.role == USE_COLLISION) {
            return true;
        }
    }
    return false;
}

/* `refusal` is NULL if it was applied. */
static bool apply(const char **refusal, Mending *mending, MendedFile *own, const CheckedFile *file,
                  const Repair *repair, const Findings *wanted, Error *error) {
    Arena *scratch = arena_new();
    Job job;
    Error refused;
    bool done = mending_open(&job, scratch, own->path, &refused);
    job.collides = is_collision(file);
    for (size_t i = 0; done && i < wanted->count; i++) {
        for (size_t j = 0; j < wanted->at[i]->places.count; j++) {
            job_add_place(&job, wanted->at[i]->places.at[j].pointer);
        }
    }
    done = done && job_run(&job, operation_named(repair->id), &refused);
    *refusal = done ? NULL : arena_strdup(mending->engine->arena, refused.message);
    bool ok = !done || mending_save(refusal, mending, own, job.asset, own->path, error);
    arena_free(scratch);
    return ok;
}

static bool is_new(const MendedFile *own, const Findings *wanted) {
    for (size_t i = 0; i < wanted->count; i++) {
        if (!strings_contain(&own->before.features, wanted->at[i]->verdict->feature->id)) {
            return true;
        }
    }
    return false;
}

static bool is_on_trial(const MendedFile *own, const Repair *repair) {
    for (size_t i = own->kept; i < own->steps.count; i++) {
        if (own->steps.at[i].repair == repair) {
            return true;
        }
    }
    return false;
}

/* Applies the first repair that is wanted and does not decline. While others are on trial, it must
 * be for a fault that they brought. */
static bool try_next(bool *applied, Mending *mending, MendedFile *own, const CheckedFile *file,
                     Error *error) {
    const Repairs *all = repairs_all(mending->engine);
    bool follows = own->kept < own->steps.count;
    *applied = false;
    for (size_t i = 0; i < all->count && !*applied; i++) {
        const Repair *repair = all->at[i];
        Findings wanted = mending_wanted(mending, file, repair);
        if (wanted.count == 0 || !operation_named(repair->id) ||
            (follows ? !is_new(own, &wanted) || is_on_trial(own, repair)
                     : map_get(&own->declined, repair->id) != NULL)) {
            continue;
        }
        const char *refusal = NULL;
        if (!apply(&refusal, mending, own, file, repair, &wanted, error)) {
            return false;
        }
        *applied = !refusal;
        if (*applied) {
            VEC_PUSH(mending->engine->arena, &own->steps, mending_step(mending, repair, &wanted));
        } else if (!follows) {
            mending_decline(mending, own, repair, refusal);
        }
    }
    return true;
}

/* One move for one file. `changed` is set if the draft is no longer as it was checked. */
static bool advance(bool *changed, Mending *mending, MendedFile *own, const CheckedFile *file,
                    Error *error) {
    Arena *arena = mending->engine->arena;
    bool applied = false;
    if (own->kept < own->steps.count && !mending_has_helped(mending, own, file)) {
        *changed = true;
        if (own->steps.count - own->kept < MOST_ON_TRIAL &&
            !try_next(&applied, mending, own, file, error)) {
            return false;
        }
        if (!applied) {
            mending_decline(mending, own, own->steps.at[own->kept].repair,
                            score_objection(arena, mending->check, file, &own->before));
            own->steps.count = own->kept;
            draft_undo(mending->draft, own);
        }
        return true;
    }
    if (own->kept < own->steps.count) {
        own->kept = own->steps.count;
        own->declined = (Map){0};
        draft_keep(mending->draft, own);
    }
    own->before = score_of(arena, mending->check, file);
    bool ok = try_next(&applied, mending, own, file, error);
    *changed = *changed || applied;
    return ok;
}

static bool mend_files(Mending *mending, Error *error) {
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < mending->check->survey.files.count; i++) {
            const CheckedFile *file = &mending->check->files[i];
            MendedFile *own = mending_file(mending, file);
            if (own && !advance(&changed, mending, own, file, error)) {
                return false;
            }
        }
        if (changed && !mending_examine(mending, error)) {
            return false;
        }
    }
    return true;
}

static bool remove_stale_side_files(Mending *mending, Error *error) {
    Draft *draft = mending->draft;
    for (size_t i = 0; i < mending->side_files.count; i++) {
        const char *side = mending->side_files.at[i];
        const char *folder = path_directory(draft->arena, side);
        bool used = false;
        for (size_t j = 0; j < draft->touched.count && !used; j++) {
            const char *model = draft->touched.at[j];
            if (path_is_within(folder, model) && str_eq_nocase(path_extension(model), "gltf") &&
                file_exists(model) && !file_holds(&used, model, path_name(side), error)) {
                return false;
            }
        }
        if (!used && !draft_put(draft, NULL, side, NULL, error)) {
            return false;
        }
    }
    return true;
}

bool planner_run(Mending *mending, Error *error) {
    for (bool changed = true; changed;) {
        if (!mend_files(mending, error) || !described_mend(&changed, mending, error)) {
            return false;
        }
    }
    return remove_stale_side_files(mending, error);
}

/* For what the user asked for, which is not on trial. */
static bool save_or_fail(Mending *mending, Asset *asset, const char *path, Error *error) {
    const char *refusal = NULL;
    return mending_save(&refusal, mending, NULL, asset, path, error) &&
           (!refusal || FAIL(error, "%s", refusal));
}

bool planner_convert(Mending *mending, const Conversion *conversion, const char *title,
                     Error *error) {
    Repair *repair = ARENA_NEW(mending->engine->arena, Repair);
    *repair = (Repair){.id = "convert", .title = title};
    for (size_t i = 0; i < mending->check->survey.files.count; i++) {
        MendedFile *own = mending_file(mending, &mending->check->files[i]);
        if (!own) {
            continue;
        }
        Arena *scratch = arena_new();
        Job job;
        bool ok = mending_open(&job, scratch, own->path, error) &&
                  conversion_apply(&job, conversion, error) &&
                  save_or_fail(mending, job.asset, own->path, error);
        arena_free(scratch);
        if (!ok) {
            return FAIL_IN(error, "cannot convert %s, so nothing was written",
                           path_below(mending->draft->root, own->path));
        }
        VEC_PUSH(mending->engine->arena, &own->steps, (Step){.repair = repair});
        own->kept = own->steps.count;
    }
    return mending_examine(mending, error);
}

static bool has_side_files(const Asset *asset, const char *list) {
    const cJSON *items = json_get(asset->json, list);
    for (const cJSON *item = items ? items->child : NULL; item; item = item->next) {
        if (json_string(item, "uri") && !str_starts(json_string(item, "uri"), "data:")) {
            return true;
        }
    }
    return false;
}

static bool isolate(Mending *mending, Job *job, const char *from, const char *to, Error *error) {
    Asset *asset = job->asset;
    if (!has_side_files(asset, "buffers") && !has_side_files(asset, "images") &&
        asset->model->container.binary == str_eq_nocase(path_extension(to), "glb")) {
        return draft_copy(mending->draft, NULL, from, to, error);
    }
    for (size_t i = 0; i < asset->items[ASSET_IMAGES].count; i++) {
        cJSON *image = asset->items[ASSET_IMAGES].at[i];
        if (json_get(image, "uri")) {
            embed_images.item(job, image, i); /* one that is missing stays a finding */
        }
    }
    return job_run(job, &repack, error) && save_or_fail(mending, asset, to, error);
}

bool planner_isolate(Mending *mending, const char *from, const char *to, Error *error) {
    Arena *scratch = arena_new();
    Job job;
    bool ok = file_make_directory(path_directory(scratch, to), error) &&
              mending_open(&job, scratch, from, error) && isolate(mending, &job, from, to, error);
    arena_free(scratch);
    return ok;
}
