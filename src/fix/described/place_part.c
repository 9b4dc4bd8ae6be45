#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "check/intent.h"
#include "fix/described/edit.h"
#include "fix/repairs/operations.h"
#include "robot/rotation.h"

static const char *with_upper_case_extension(Arena *arena, const char *path) {
    char *copy = arena_strdup(arena, path);
    for (char *c = copy + strlen(copy) - strlen(path_extension(copy)); *c; c++) {
        *c = (char)toupper((unsigned char)*c);
    }
    return copy;
}

static bool root_matters(const Edit *edit) {
    for (size_t i = 0; i < edit->mending->check->targets->count; i++) {
        const Loading *loading = edit->file->viewers & VIEWER(i)
                                     ? axes_loading(edit->mending->check, edit->file, i)
                                     : NULL;
        if (loading && loading->known && !rotation_equal(&loading->turn, &loading->plain_turn)) {
            return true;
        }
    }
    return false;
}

static bool put_under_plain_root(Edit *edit, Error *error) {
    Arena *scratch = arena_new();
    Job job;
    Error refused;
    bool done = mending_open(&job, scratch, edit->own->path, &refused);
    if (done) {
        job_add_place(&job, arena_printf(scratch, "/nodes/%zu",
                                         job.asset->model->reached[GLTF_NODE].at[0]->index));
    }
    done = done && job_run(&job, &add_root, &refused);
    edit->refusal = done ? NULL : arena_strdup(edit->editor->arena, refused.message);
    bool ok = !done || mending_save(&edit->refusal, edit->mending, edit->mending, job.asset,
                                    edit->own->path, error);
    arena_free(scratch);
    if (!edit->refusal) {
        VEC_PUSH(edit->mending->engine->arena, &edit->step->edits,
                 "put a plain node above its root");
    }
    return ok;
}

static const char *obstacle_to_renaming(const Edit *edit, const char *fresh) {
    const char *reason =
        file_exists(fresh) ? "the targets differ, and its name in capitals is taken" : NULL;
    for (size_t i = 0; i < edit->file->uses.count && !reason; i++) {
        Spot spot;
        reason = editor_find(&spot, edit->editor, edit->file->uses.at[i]);
    }
    return reason;
}

/* Some loaders tell the formats that they turn by a lower-case extension. Whether that makes the
 * targets agree is for the next check to say. */
static bool rename_file(Edit *edit, Error *error) {
    Mending *mending = edit->mending;
    Arena *arena = mending->engine->arena;
    const char *fresh = with_upper_case_extension(arena, edit->own->path);
    const char *reason = obstacle_to_renaming(edit, fresh);
    for (size_t i = 0; i < edit->file->uses.count; i++) {
        const SurveyUse *use = edit->file->uses.at[i];
        Spot spot;
        if (reason) {
            edit_leave(
                edit, use,
                arena_printf(arena, "rename the file to %s, and name it so here", path_name(fresh)),
                reason);
        } else if (edit_begin(&spot, edit, use,
                              arena_printf(arena, "name it %s", path_name(fresh)))) {
            spot_set_uri(&spot, with_upper_case_extension(arena, spot.uri));
        }
    }
    if (reason) {
        return true;
    }
    const char *old = edit->own->path;
    edit->own->path = fresh;
    return draft_copy(mending->draft, mending, old, fresh, error);
}

/* Those that read this place in its description, by any route. */
static ViewerSet viewers_of(const Edit *edit, const SurveyUse *use) {
    ViewerSet viewers = 0;
    for (size_t i = 0; i < edit->file->uses.count; i++) {
        viewers |=
            edit->file->uses.at[i]->original == use->original ? edit->file->uses.at[i]->viewers : 0;
    }
    return viewers;
}

bool place_part_unify(Edit *edit, Error *error) {
    Check *check = edit->mending->check;
    ViewerSet viewers = 0;
    for (size_t i = 0; i < edit->wanted.count; i++) {
        for (size_t j = 0; j < edit->wanted.at[i]->uses.count; j++) {
            viewers |= viewers_of(edit, edit->wanted.at[i]->uses.at[j]);
        }
    }
    bool agree = axes_agree(check, edit->file, viewers, true);
    if (!axes_agree(check, edit->file, viewers, false) && root_matters(edit) &&
        !put_under_plain_root(edit, error)) {
        return false;
    }
    return agree || rename_file(edit, error);
}

static void set_pose(const Spot *spot, const GltfMatrix *rotation) {
    const XmlElement *pose = xml_child(spot->shape, "pose");
    const char *degrees = xml_attribute(pose, "degrees");
    double angles[4];
    size_t count = str_eq(xml_attribute(pose, "rotation_format"), "quat_xyzw") ? 4 : 3;
    rotation_to_rpy(angles, rotation);
    for (size_t i = 0;
         (str_eq(degrees, "1") || (degrees && str_eq_nocase(degrees, "true"))) && i < 3; i++) {
        angles[i] *= 180 / M_PI;
    }
    if (count == 4) {
        GltfTransform parts = gltf_matrix_decompose(rotation);
        memcpy(angles, parts.rotation, sizeof angles);
    }
    const char *old = pose && pose->text[0] ? pose->text : "0 0 0 ";
    size_t kept = 0;
    for (int i = 0; i < 3; i++) {
        kept += strcspn(old + kept, " \t\r\n");
        kept += strspn(old + kept, " \t\r\n");
    }
    Arena *scratch = spot->arena;
    const char *text =
        arena_printf(scratch, "%.*s%s", (int)kept, old, spot_numbers(spot, angles, count));
    if (pose) {
        spot_set_text(spot, pose, text);
    } else {
        spot_insert(spot, spot->shape->child, arena_printf(scratch, "<pose>%s</pose>", text));
    }
}

static void set_origin(const Spot *spot, const GltfMatrix *rotation) {
    const XmlElement *origin = xml_child(spot->shape, "origin");
    double rpy[3];
    rotation_to_rpy(rpy, rotation);
    if (origin) {
        spot_set_attribute(spot, origin, "rpy", spot_numbers(spot, rpy, 3));
    } else {
        spot_insert(spot, spot->shape->child,
                    arena_printf(spot->arena, "<origin xyz=\"0 0 0\" rpy=\"%s\"/>",
                                 spot_numbers(spot, rpy, 3)));
    }
}

static void turn_use(Edit *edit, const SurveyUse *use, size_t target) {
    Arena *arena = edit->editor->arena;
    Check *check = edit->mending->check;
    const Shape *shape = use->site.reference->shape;
    Placing placing = intent_placing(check, use, target);
    bool as_written = shape->ignored_turn && !placing.confirmed;
    GltfMatrix rotation = as_written
                              ? *shape->ignored_turn
                              : gltf_matrix_multiply(&shape->pose.matrix, &placing.correction);
    double rpy[3];
    double scale[3];
    bool rescaled = !as_written && intent_turned_scale(scale, use->use.scale, &placing.correction);
    rotation_to_rpy(rpy, &rotation);
    const char *change =
        arena_printf(arena, "rpy %s%s%s%s", axes_numbers(arena, rpy, 5, " "),
                     rescaled ? ", scale " : "", rescaled ? axes_numbers(arena, scale, 5, " ") : "",
                     placing.ambiguous ? " (the opposite turn fits as well)" : "");
    GltfMatrix unturned = gltf_matrix_identity();
    Spot spot;
    if (!axes_agree(check, edit->file, viewers_of(edit, use), false)) {
        /* The turn is that of the targets which the rename by hand would leave as they are. */
        if (rotation_equal(&axes_loading(check, edit->file, target)->turn, &unturned)) {
            edit_leave(edit, use, change, "no one rotation suits all the targets");
        }
    } else if (edit_begin(&spot, edit, use, change)) {
        (shape->in_sdf ? set_pose : set_origin)(&spot, &rotation);
        if (rescaled) {
            spot_set_scale(&spot, scale);
        }
    }
}

bool place_part_turn(Edit *edit, Error *error) {
    (void)error;
    for (size_t i = 0; i < edit->wanted.count; i++) {
        const Finding *finding = edit->wanted.at[i];
        for (size_t j = 0; j < finding->uses.count; j++) {
            turn_use(edit, finding->uses.at[j], finding->target);
        }
    }
    return true;
}
