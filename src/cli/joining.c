#include "cli/joining.h"

#include "base/str.h"
#include "stack/dormant.h"

static bool sees_collision(const Survey *survey, size_t viewer) {
    for (size_t i = 0; i < survey->uses.count; i++) {
        const SurveyUse *use = &survey->uses.at[i];
        if (use->use.role == USE_COLLISION && (use->viewers & VIEWER(viewer))) {
            return true;
        }
    }
    return false;
}

/* A guest reads the descriptions that its host does. A bare file is no collision. */
static void share_inputs(Inputs *inputs, size_t host, size_t guest) {
    for (size_t i = 0; guest < SURVEY_MOST_VIEWERS && i < inputs->files.count; i++) {
        Input *input = &inputs->files.at[i];
        bool shared = input->kind != FILE_GLTF && (input->viewers & VIEWER(host));
        input->viewers = shared ? input->viewers | VIEWER(guest) : input->viewers & ~VIEWER(guest);
    }
}

/* False if it is a target already. */
static bool add_guest(Targets *targets, Db *db, const Stack *stack, const char *guest) {
    if (targets_find(targets, stack, guest) < targets->count) {
        return false;
    }
    dormant_wake(db, (Stack *)stack, guest);
    VEC_PUSH(db_arena(db), targets, (Target){stack, guest});
    return true;
}

static void add_guests(Targets *targets, Surveying *surveying, Db *db, size_t host) {
    const Stack *stack = targets->at[host].stack;
    Strings guests = dormant_guests(db, stack, targets->at[host].consumer);
    for (size_t i = 0; i < guests.count; i++) {
        if (add_guest(targets, db, stack, guests.at[i])) {
            share_inputs(&surveying->inputs, host, targets->count - 1);
        }
    }
}

void joining_add(Targets *targets, Db *db, const char *guest) {
    for (size_t i = 0; i < targets->count; i++) {
        Strings guests = dormant_guests(db, targets->at[i].stack, targets->at[i].consumer);
        if (strings_contain(&guests, guest)) {
            add_guest(targets, db, targets->at[i].stack, guest);
        }
    }
}

bool joining_run(Check *out, Surveying *surveying, const Cli *cli, Engine *engine, Targets *targets,
                 Error *error) {
    if (!surveying_run(out, surveying, cli, engine, targets, error)) {
        return false;
    }
    size_t hosts = targets->count;
    for (size_t i = 0; i < hosts; i++) {
        if (sees_collision(&out->survey, i)) {
            add_guests(targets, surveying, cli->db, i);
        }
    }
    return targets->count == hosts || surveying_run(out, surveying, cli, engine, targets, error);
}
