#include "probe/model.h"

#include <math.h>

#include "base/file.h"
#include "base/path.h"
#include "base/relative.h"
#include "base/str.h"
#include "render/tree.h"

enum { PICTURE_SIZE = 512, MOST_LISTED = 20 };

static const char *const end_words[] = {"loads", "fails", "crashes", "unknown", "unknown"};

/* Moves the middle of `bounds`, as it lies once turned back, in front of a camera that sees it all.
 */
static void frame_model(cJSON *request, const double *bounds, int turn) {
    double angle = -turn * M_PI / 180;
    double y = (bounds[1] + bounds[4]) / 2;
    double z = (bounds[2] + bounds[5]) / 2;
    const double position[] = {-(bounds[0] + bounds[3]) / 2, z * sin(angle) - y * cos(angle),
                               -y * sin(angle) - z * cos(angle)};
    double radius =
        hypot(hypot(bounds[3] - bounds[0], bounds[4] - bounds[1]), bounds[5] - bounds[2]) / 2;
    cJSON *camera = json_get(request, "camera");
    const double eye[] = {0, 0, fmax(radius, 1e-3) / sin(json_number(camera, "fov", 1) / 2)};
    tree_set_numbers(camera, "position", eye, 3);
    tree_set_numbers(json_get(request, "models")->child, "position", position, 3);
    tree_set_number(request, "turn", turn);
    tree_set_number(request, "size", PICTURE_SIZE);
}

bool model_probe(ModelView *out, Runner *runner, const Fixture *any, const char *path,
                 const char *picture, Error *error) {
    Arena *arena = runner->launch.arena;
    /* A link keeps its own name and neighbours, as it would in a description. */
    const char *directory = path_real(arena, path_directory(arena, path));
    if (!directory) {
        return FAIL(error, "%s: there is no such file", path);
    }
    const cJSON *own = json_get(any->plain, "probe");
    cJSON *request = tree_copy(arena, json_get(own, "stage"));
    cJSON *models = json_add_array(request, "models");
    json_add_copy(models, NULL, json_get(own, "model"));
    tree_set_string(models->child, "path", path_join(arena, directory, path_name(path)));
    tree_set_number(request, "turn", 0);
    tree_set_number(request, "time", 0);
    *out = (ModelView){.path = path, .consumer = runner->launch.adapter->consumer};
    if (!runner_request(&out->trial, runner, request, directory, error)) {
        return false;
    }
    double bounds[6];
    if (out->trial.end != TRIAL_BUILT || !runner->renderer ||
        !tree_numbers(bounds, json_get(out->trial.built, "bounds"), 6)) {
        return true;
    }
    Trial drawn;
    frame_model(request, bounds, runner->turn);
    if (!runner_request(&drawn, runner, request, directory, error)) {
        return false;
    }
    if (!drawn.frame.rgb) {
        out->trial.end = drawn.end;
        out->trial.why = drawn.why;
        out->trial.log = drawn.log;
        return true;
    }
    bool cached = path_below(path_cache_home(arena), picture) != picture;
    out->picture = picture;
    return file_make_directory(path_directory(arena, picture), error) &&
           picture_write(arena, &drawn.frame, picture, cached, error);
}

static const char *submesh_text(Arena *arena, const cJSON *submesh) {
    const char *name = json_string(submesh, "name");
    double material = json_number(submesh, "material", -1);
    return arena_printf(arena, "%s: %.0f vertices, %.0f indices%s",
                        name && *name ? name : "no name", json_number(submesh, "vertices", 0),
                        json_number(submesh, "indices", 0),
                        material < 0 ? "" : arena_printf(arena, ", material %.0f", material));
}

/* Each adapter has keys of its own. */
static const char *material_text(Arena *arena, const cJSON *material) {
    Strings parts = {0};
    for (const cJSON *member = material->child; member; member = member->next) {
        Strings words = json_strings(arena, member);
        if (!cJSON_IsArray(member) || member->child) {
            VEC_PUSH(arena, &parts,
                     arena_printf(arena, "%s %s", member->string,
                                  words.count ? strings_list(arena, &words, "and")
                                              : json_print_compact(arena, member)));
        }
    }
    return strings_join(arena, &parts, "; ");
}

static void list_text(Term *out, const cJSON *built, const char *key,
                      const char *(*describe)(Arena *, const cJSON *)) {
    const cJSON *list = json_get(built, key);
    int count = cJSON_GetArraySize(list);
    term_line(out, 2, STYLE_PLAIN, "%s: %d", key, count);
    const cJSON *item = count > 0 ? list->child : NULL;
    for (int i = 0; item && i < MOST_LISTED; i++, item = item->next) {
        term_pad(out, 4);
        term_put(out, STYLE_DIM, "%d", i);
        term_line(out, 8, STYLE_PLAIN, "%s", describe(out->text.arena, item));
    }
    if (item) {
        term_line(out, 4, STYLE_DIM, "and %d more, which --format json lists", count - MOST_LISTED);
    }
}

void model_text(Term *out, const ModelView *view) {
    const Trial *trial = &view->trial;
    term_put(out, STYLE_BOLD, "%s in %s: ", view->path, view->consumer);
    term_put(out, trial->end == TRIAL_BUILT ? STYLE_GREEN : STYLE_RED, "%s", end_words[trial->end]);
    if (trial->why) {
        term_put(out, STYLE_PLAIN, " (%s)", trial->why);
    }
    term_newline(out);
    double box[6];
    if (tree_numbers(box, json_get(trial->built, "bounds"), 6)) {
        term_line(out, 2, STYLE_PLAIN, "bounds: %g x %g x %g m, from (%g, %g, %g) to (%g, %g, %g)",
                  box[3] - box[0], box[4] - box[1], box[5] - box[2], box[0], box[1], box[2], box[3],
                  box[4], box[5]);
    }
    if (trial->built) {
        list_text(out, trial->built, "submeshes", submesh_text);
        list_text(out, trial->built, "materials", material_text);
    }
    for (size_t i = 0; i < trial->log.count; i++) {
        term_line(out, 2, STYLE_YELLOW, "log: %s", trial->log.at[i]);
    }
    if (view->picture) {
        term_line(out, 2, STYLE_PLAIN, "picture: %s", view->picture);
    }
}

void model_json(cJSON *models, const ModelView *view) {
    cJSON *json = json_add_object(models, NULL);
    json_add_string(json, "path", view->path);
    json_add_string(json, "consumer", view->consumer);
    json_add_string(json, "result", end_words[view->trial.end]);
    json_add_string(json, "reason", view->trial.why);
    json_add_copy(json, "built", view->trial.built);
    json_add_strings(json, "log", &view->trial.log);
    json_add_string(json, "picture", view->picture);
}
