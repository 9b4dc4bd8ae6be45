#include "check/exposure.h"

#include "base/json.h"
#include "gltf/place.h"

/* The columns of the table `consumer`. */
typedef struct Drawing {
    bool read;
    Strings opens; /* none if it is not known which slots it opens */
    Strings renderer;
} Drawing;

static const Drawing *drawing_of(Check *check, size_t target) {
    Db *db = check->engine->db;
    if (!check->drawings) {
        check->drawings = ARENA_ARRAY(check->engine->arena, Drawing, check->targets->count);
    }
    Drawing *drawing = &check->drawings[target];
    const char *id = check->targets->at[target].consumer;
    if (!drawing->read) {
        Arena *arena = db_arena(db);
        Row row = DB_ROW(db, "SELECT opens, renderer FROM consumer WHERE id = ?", id);
        *drawing =
            (Drawing){true, json_strings(arena, json_from_text(arena, row_text(row, "opens"))),
                      json_strings(arena, json_from_text(arena, row_text(row, "renderer")))};
    }
    return drawing;
}

static Stage stage_of_case(const Drawing *drawing, Outcome outcome, const RuleCase *rule_case) {
    if (outcome != OUTCOME_FAILS && outcome != OUTCOME_CRASHES) {
        return STAGE_DRAW;
    }
    for (size_t i = 0; rule_case && i < rule_case->when.count; i++) {
        const Behaviour *behaviour = rule_case->when.at[i].behaviour;
        if (behaviour && strings_contain(&drawing->renderer, behaviour->component)) {
            return STAGE_BUILD;
        }
    }
    return STAGE_LOAD;
}

Stage stage_of_rule(Check *check, const Rule *rule, size_t target) {
    Stage earliest = STAGE_DRAW;
    for (size_t i = 0; i < rule->cases.count; i++) {
        const RuleCase *one = &rule->cases.at[i];
        Stage stage = stage_of_case(drawing_of(check, target), one->outcome, one);
        earliest = one->position >= 0 && stage < earliest ? stage : earliest;
    }
    return earliest;
}

Stage stage_of_verdict(Check *check, const Verdict *verdict, size_t target) {
    if (verdict_is_general(verdict)) {
        return STAGE_LOAD;
    }
    return verdict->outcome == OUTCOME_UNKNOWN
               ? stage_of_rule(check, verdict->rule, target)
               : stage_of_case(drawing_of(check, target), verdict->outcome, verdict->rule_case);
}

static bool replaces_materials(Check *check, const MeshUse *use, size_t target) {
    if (!use->has_material) {
        return false;
    }
    const Feature *feature =
        feature_get(check->engine,
                    use->description == USE_IN_SDF ? FEATURE_SDF_MATERIAL : FEATURE_URDF_MATERIAL);
    return feature && check_verdict(check, feature, target)->outcome == OUTCOME_IGNORED;
}

/* What one use leaves to be seen. */
typedef struct {
    Stage stage;
    bool replaced;
    const char *submesh;
    const Strings *slots;
} View;

/* A renderer builds the materials of the parts that it draws, even those that are then replaced.
 * Geometry that fails is refused along with the whole file. */
static bool is_exposed(const View *view, const GltfPlace *place) {
    bool look = gltf_place_is_look(place);
    if (view->stage == STAGE_DRAW && look && view->replaced) {
        return false;
    }
    bool can_be_left_out = view->stage == STAGE_DRAW || (view->stage == STAGE_BUILD && look);
    return gltf_place_is_within(place, can_be_left_out ? view->submesh : NULL, view->slots);
}

GltfPlaces exposed_places(Check *check, const Hit *hit, size_t target, Stage stage) {
    const SurveyUse *use = &check->survey.uses.at[hit->use];
    if (!(use->viewers & VIEWER(target)) || (hit->only_loaded && stage != STAGE_LOAD)) {
        return (GltfPlaces){0};
    }
    const Strings *opens = &drawing_of(check, target)->opens;
    View view = {.stage = stage,
                 .replaced = replaces_materials(check, &use->use, target),
                 .submesh =
                     use->use.role == USE_VISUAL || use->use.convex ? use->use.submesh : NULL,
                 .slots = opens->count > 0 ? opens : NULL};
    size_t first_hidden = 0;
    while (first_hidden < hit->places.count && is_exposed(&view, &hit->places.at[first_hidden])) {
        first_hidden++;
    }
    if (first_hidden == hit->places.count) {
        return hit->places;
    }
    GltfPlaces exposed = {0};
    for (size_t i = 0; i < hit->places.count; i++) {
        if (i < first_hidden || is_exposed(&view, &hit->places.at[i])) {
            VEC_PUSH(check->engine->arena, &exposed, hit->places.at[i]);
        }
    }
    return exposed;
}
