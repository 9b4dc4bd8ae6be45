#include "check/intent.h"

#include <math.h>
#include <stdint.h>

#include "robot/rotation.h"

static size_t way_count(const Check *check) {
    return WAY_OF_TARGET + check->targets->count;
}

static bool refutes_any(const Fit *fit, Witness weakest) {
    for (size_t way = 0; way < way_count(fit->check); way++) {
        if (fit->against[way] && fit->against[way] <= weakest) {
            return true;
        }
    }
    return false;
}

typedef VEC(Fit *) Fits;

/* Marks the ways that most of the links which can tell speak against. Collisions outweigh the rest.
 */
static void vote(bool *rejected, const Fits *fits, size_t ways) {
    size_t voters = 0;
    size_t against[MOST_WAYS] = {0};
    for (size_t i = 0; i < fits->count; i++) {
        const Fit *fit = fits->at[i];
        size_t weight = refutes_any(fit, WITNESS_COLLISION) ? 3 : refutes_any(fit, WITNESS_JOINTS);
        voters += weight;
        for (size_t way = 0; way < ways; way++) {
            against[way] += fit->against[way] ? weight : 0;
        }
    }
    size_t fewest = voters;
    for (size_t way = 0; way < ways; way++) {
        fewest = against[way] < fewest ? against[way] : fewest;
    }
    for (size_t way = 0; way < ways; way++) {
        rejected[way] = 3 * fewest <= voters && 2 * (against[way] - fewest) >= voters && voters > 0;
    }
}

static bool keeps_a_way(const Fit *fit, const bool *rejected) {
    for (size_t way = 0; way < way_count(fit->check); way++) {
        if (!fit->against[way] && !rejected[way]) {
            return true;
        }
    }
    return false;
}

/* The other links go before a link's own inertia and joints, and before a mild misfit. */
static void follow_the_rest(Fit *fit, const bool *rejected) {
    size_t ways = way_count(fit->check);
    bool differs = !keeps_a_way(fit, rejected);
    for (size_t way = 0; differs && way < ways; way++) {
        bool weak = fit->against[way] > WITNESS_COLLISION || fit->misfit[way] < GOOD_FIT;
        fit->against[way] = weak && !rejected[way] ? WITNESS_NONE : fit->against[way];
    }
    bool agrees = keeps_a_way(fit, rejected);
    for (size_t way = 0; agrees && way < ways; way++) {
        if (rejected[way] && !fit->against[way]) {
            fit->against[way] = WITNESS_OTHER_LINKS;
        }
    }
}

static void judge_model(Check *check, const Scope *model, size_t viewer) {
    Arena *arena = check->engine->arena;
    Fits fits = {0};
    for (size_t i = 0; i < model->frames.count; i++) {
        const Link *link = model->frames.at[i]->link;
        if (link) {
            uintptr_t key = (uintptr_t)link;
            VEC_PUSH(arena, &fits, fit_of_link(check, link, viewer));
            MAP_PUT(arena, &check->fits, key, fits.at[fits.count - 1]);
        }
    }
    bool rejected[MOST_WAYS];
    vote(rejected, &fits, way_count(check));
    for (size_t i = 0; i < fits.count; i++) {
        follow_the_rest(fits.at[i], rejected);
    }
}

/* NULL for a shape that is in no link. */
static const Fit *fit_for(Check *check, const SurveyUse *use, size_t viewer) {
    const Link *link = use->site.reference->shape->link;
    uintptr_t key = (uintptr_t)link;
    if (link && !MAP_GET(&check->fits, key)) {
        judge_model(check, link->frame->scope, viewer);
    }
    return MAP_GET(&check->fits, key);
}

/* Of the ways that leave the file as authored. WAY_OF_TARGET if all are refuted. */
static size_t likeliest_way(size_t *open, const Fit *fit) {
    size_t best = WAY_OF_TARGET;
    *open = 0;
    for (size_t way = 0; way < WAY_OF_TARGET; way++) {
        if (!fit->against[way]) {
            ++*open;
            best =
                best == WAY_OF_TARGET || fit->misfit[way] < fit->misfit[best] - 0.005 ? way : best;
        }
    }
    return best;
}

static void add_correction(Placing *placing, const Loading *loading, size_t target) {
    size_t open = 0;
    size_t way = likeliest_way(&open, placing->fit);
    if (way == WAY_OF_TARGET) {
        placing->correctable = placing->against == WITNESS_COLLISION &&
                               fit_best_correction(&placing->correction, placing->fit, target);
        return;
    }
    GltfMatrix meant = fit_turn_of_way(way);
    GltfMatrix undone = rotation_inverse(&loading->turn);
    placing->correction = gltf_matrix_multiply(&meant, &undone);
    placing->correctable = true;
    placing->ambiguous = open > 1;
}

Placing intent_placing(Check *check, const SurveyUse *use, size_t target) {
    const Fit *fit = fit_for(check, use, target);
    Placing placing = {.fit = fit};
    if (!fit) {
        return placing;
    }
    size_t open = 0;
    likeliest_way(&open, fit);
    const Loading *loading = axes_loading(check, &check->files[use->file->index], target);
    bool root_matters = !rotation_equal(&loading->turn, &loading->plain_turn);
    GltfMatrix unturned = gltf_matrix_identity();
    Witness plainly =
        fit->against[rotation_equal(&loading->plain_turn, &unturned) ? WAY_UNTURNED : WAY_TURNED];
    placing.against = fit->against[WAY_OF_TARGET + target];
    /* Where no way fits, the two sides of the link disagree, and one of them is taken to be right.
     */
    if (open == 0 && fit->meshes.count > 0 &&
        use->site.reference->shape->visual != fit->of_visuals) {
        placing.against = WITNESS_NONE;
        return placing;
    }
    placing.by_root = placing.against && root_matters && !plainly;
    placing.made_up_for = !placing.against && root_matters && plainly == WITNESS_COLLISION;
    placing.confirmed = !placing.against && open < WAY_OF_TARGET;
    if (placing.against) {
        add_correction(&placing, loading, target);
    }
    return placing;
}

bool intent_meant_way(size_t *way, Check *check, const SurveyUse *use, size_t viewer) {
    const Fit *fit = fit_for(check, use, viewer);
    size_t open = 0;
    *way = fit ? likeliest_way(&open, fit) : WAY_OF_TARGET;
    return open == 1 || (open == 2 && fit->against[WAY_TURNED_BACK] == WITNESS_NONE);
}

const char *intent_evidence(const Placing *placing) {
    switch (placing->against) {
    case WITNESS_COLLISION:
        return placing->fit->of_visuals ? "it does not fit its link's collision shapes"
                                        : "it does not fit its link's visuals";
    case WITNESS_INERTIA:
        return "its link's centre of mass lies outside it";
    case WITNESS_JOINTS:
        return "it does not reach its link's joints";
    default:
        return "it is turned as the model's other links are, which do not fit their collision "
               "shapes, inertia or joints";
    }
}

const char *intent_turn_text(Arena *arena, const GltfMatrix *turn) {
    double axis[3];
    double degrees = rotation_angle(axis, turn);
    for (int i = 0; i < 3; i++) {
        if (fabs(axis[i]) > 0.9999) {
            return arena_printf(arena, "%.3g degrees about %c",
                                degrees > 179.9 ? 180 : copysign(degrees, axis[i]), "XYZ"[i]);
        }
    }
    return arena_printf(arena, "%.3g degrees about (%s)", degrees,
                        axes_numbers(arena, axis, 2, ", "));
}

bool intent_turned_scale(double out[3], const double scale[3], const GltfMatrix *correction) {
    bool differs = false;
    for (int column = 0; column < 3; column++) {
        out[column] = 0;
        for (int row = 0; row < 3; row++) {
            out[column] += scale[row] * correction->at[row][column] * correction->at[row][column];
        }
        differs = differs || fabs(out[column] - scale[column]) > 1e-3 * fabs(scale[column]);
    }
    return differs;
}
