#include "check/measure.h"

#include <math.h>

#include "robot/rotation.h"

/* How near the origin a side must be, as a share of the extent, for the model to stand on it. */
#define FOOT 0.03

/* How one use looks on one target. */
typedef struct {
    const SurveyUse *use;
    const Loading *loading;
    int up;
    bool declared;
    bool disputed;   /* its targets turn it differently */
    bool deliberate; /* it is turned in a way that no mix-up of Y and Z explains */
} View;

static bool is_upright(const SurveyUse *use, const GltfMatrix *turn, int up) {
    GltfMatrix shown = gltf_matrix_multiply(&use->site.reference->rotation, turn);
    return rotation_raises(&shown, up);
}

static bool is_deliberate(const SurveyUse *use) {
    const double *scale = use->use.scale;
    const GltfMatrix *rotation = &use->site.reference->rotation;
    GltfMatrix back = rotation_inverse(rotation);
    const char *vertical = rotation_direction(&back, 2);
    bool conventional = rotation_raises(rotation, 2) || (vertical && vertical[1] == 'Y');
    return use->tilted || !conventional || scale[0] < 0 || scale[1] < 0 || scale[2] < 0;
}

/* A lost root rotation has a finding of its own, whether or not the description makes up for it. */
static bool is_astray(const View *view) {
    if (view->deliberate) {
        return view->disputed;
    }
    return !is_upright(view->use, &view->loading->turn, view->up) &&
           !is_upright(view->use, &view->loading->plain_turn, view->up);
}

static const char *summary_of(Arena *arena, const View *view) {
    const Reference *reference = view->use->site.reference;
    char up = "XYZ"[view->up];
    if (view->deliberate) {
        return "The description gives one rotation to targets that turn the file differently, so "
               "at least one of them shows it wrongly.";
    }
    GltfMatrix shown = gltf_matrix_multiply(&reference->rotation, &view->loading->turn);
    const char *direction = rotation_direction(&shown, view->up);
    const char *result = !direction            ? "leans"
                         : direction[1] == 'Z' ? "is upside down"
                                               : "lies on its side";
    const char *rpy = axes_rpy_text(arena, view->loading, view->up);
    return arena_printf(arena, "%s %c-up%s it %s; %s sets it upright.",
                        view->declared ? "Being" : "If it is", up,
                        view->declared ? "," : ", as glTF specifies,", result,
                        reference->use.description == USE_IN_URDF
                            ? arena_printf(arena, "rpy=\"%s\"", rpy)
                            : arena_printf(arena, "<pose>0 0 0 %s</pose>", rpy));
}

/* A model's origin is most often at its foot. One that has it there as it is shown, and would not
 * if it were turned, was probably made to be shown so. */
static bool stands_as_shown(const CheckedFile *file, const View *view) {
    GltfMatrix shown =
        gltf_matrix_multiply(&view->use->site.reference->rotation, &view->loading->turn);
    const char *direction = rotation_direction(&shown, view->up);
    GltfBounds bounds;
    if (!direction || direction[1] == 'Z' ||
        !axes_bounds(&bounds, file, view->loading, view->use)) {
        return false;
    }
    int axis = direction[1] - 'X';
    double foot = direction[0] == '+' ? bounds.min[axis] : bounds.max[axis];
    return fabs(bounds.min[2]) < FOOT * (bounds.max[2] - bounds.min[2]) &&
           fabs(foot) > FOOT * (bounds.max[axis] - bounds.min[axis]);
}

static Severity severity_of(const CheckedFile *file, const View *view) {
    if (view->deliberate) {
        return SEVERITY_WARNING;
    }
    if (view->declared) {
        bool unturned = rotation_raises(&view->use->site.reference->rotation, 2);
        return view->disputed || unturned ? SEVERITY_ERROR : SEVERITY_WARNING;
    }
    return !view->disputed && stands_as_shown(file, view) ? SEVERITY_NOTE : SEVERITY_WARNING;
}

static const Verdict *verdict_on(Check *check, const CheckedFile *file, const View *view,
                                 size_t target) {
    Arena *arena = check->engine->arena;
    Verdict *verdict = ARENA_NEW(arena, Verdict);
    *verdict = *check_verdict(check, feature_get(check->engine, FEATURE_UP_AXIS), NULL, target);
    verdict->outcome = OUTCOME_WRONG;
    verdict->severity = severity_of(file, view);
    verdict->evidence = view->loading->evidence;
    verdict->summary = summary_of(arena, view);
    verdict->leads_to = NULL;
    verdict->remedy = view->disputed ? AXES_DISAGREEMENT_REMEDY
                      : view->declared
                          ? "Give the visual or collision that rotation, and keep any yaw."
                          : "Give the visual or collision that rotation, and keep any yaw. If the "
                            "file was exported Z-up, say so with --up z or in caniload.json.";
    return verdict;
}

static void measure_on_target(Check *check, CheckedFile *file, const Declaration *declaration,
                              size_t target) {
    Finding *finding = NULL;
    for (size_t i = 0; i < file->uses.count; i++) {
        const SurveyUse *use = file->uses.at[i];
        bool shape = use->use.role == USE_VISUAL || use->use.role == USE_COLLISION;
        if (!use->site.reference || !shape || !(use->viewers & VIEWER(target))) {
            continue;
        }
        const Loading *loading = axes_loading(check, file, target);
        const Verdict *verdict = loading->verdict;
        if (loading->known) {
            View view = {use,
                         loading,
                         axes_up(declaration),
                         declaration->up != 0,
                         !axes_agree(check, file, use->viewers, true),
                         is_deliberate(use)};
            verdict = !is_astray(&view) ? NULL
                      : finding         ? verdict
                                        : verdict_on(check, file, &view, target);
        } else if (!verdict->feature->silent || verdict_is_general(verdict) ||
                   verdict->outcome != OUTCOME_UNKNOWN || !verdict_applies(verdict)) {
            return; /* what leaves it open is a finding already */
        }
        if (verdict) {
            finding = finding ? finding : check_add_finding(check, file, target, verdict);
            check_add_use(check, finding, use);
        }
    }
}

void measure_orientation(Check *check, CheckedFile *file, const Declaration *declaration) {
    for (size_t target = 0; target < check->targets->count; target++) {
        measure_on_target(check, file, declaration, target);
    }
}
