#include "fix/described/described.h"

#include <string.h>

#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "fix/described/edit.h"
#include "robot/walk.h"

enum { MOST_PASSES = 2, MOST_TEXT = 4 << 20 };

typedef struct {
    const char *id;
    EditPass passes[MOST_PASSES];
} Described;

static const Described *described_named(const char *id) {
    static const Described all[] = {{"package-uri", {package_uri_edit}},
                                    {"rescale-part", {rescale_part_edit}},
                                    {"place-part", {place_part_unify, place_part_turn}}};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (str_eq(all[i].id, id)) {
            return &all[i];
        }
    }
    return NULL;
}

bool described_has(const char *repair) {
    return described_named(repair) != NULL;
}

typedef struct {
    MendedFile *own;
    const char *old_path;
    const char *refusal;
} Member;

typedef struct {
    Mending *mending;
    const Repair *repair;
    VEC(Member) members;
    Strings written;
} Trial;

static CheckedFile *checked(const Mending *mending, const MendedFile *own) {
    for (size_t i = 0; i < mending->check->survey.files.count; i++) {
        if (str_eq(mending->check->files[i].file->key, own->path)) {
            return &mending->check->files[i];
        }
    }
    return NULL;
}

static void enlist(Trial *trial) {
    Mending *mending = trial->mending;
    Arena *arena = mending->engine->arena;
    for (size_t i = 0; i < mending->check->survey.files.count; i++) {
        const CheckedFile *file = &mending->check->files[i];
        MendedFile *own = mending_file(mending, file);
        Findings wanted = mending_wanted(mending, file, trial->repair);
        if (own && wanted.count > 0 && !map_get(&own->declined, trial->repair->id)) {
            own->before = score_of(arena, mending->check, file);
            VEC_PUSH(arena, &own->steps, mending_step(mending, trial->repair, &wanted));
            VEC_PUSH(arena, &trial->members, (Member){own, own->path, NULL});
        }
    }
}

/* The draft's descriptions, launch files and the like, one after another. */
static Buf all_text(Arena *arena, const Draft *draft) {
    Buf all = buf_new(arena);
    for (size_t i = 0; i < draft->files.count; i++) {
        const char *path = draft->files.at[i];
        Arena *scratch = arena_new();
        Buf text;
        Error too_large;
        if ((file_kind(path) == FILE_DESCRIPTION ||
             (file_kind(path) == FILE_OTHER && !asset_is_side_name(path))) &&
            file_read_regular(&text, scratch, path,
                              file_kind(path) == FILE_OTHER ? MOST_TEXT : XML_MOST_BYTES,
                              &too_large)) {
            buf_append(&all, text.data, text.size);
        }
        arena_free(scratch);
    }
    return all;
}

/* A renamed file stays under its old name too if anything may still refer to that. */
static bool finish_renames(const Trial *trial, Arena *arena, Error *error) {
    Mending *mending = trial->mending;
    Buf text = {0};
    for (size_t i = 0; i < trial->members.count; i++) {
        const Member *member = &trial->members.at[i];
        if (map_get(&mending->by_path, member->own->path)) {
            continue;
        }
        map_put(mending->engine->arena, &mending->by_path, member->old_path, NULL);
        map_put(mending->engine->arena, &mending->by_path, member->own->path, member->own);
        text = text.data ? text : all_text(arena, mending->draft);
        const char *name = path_name(member->old_path);
        if (strings_contain(&mending->operands, member->old_path) ||
            memmem(text.data, text.size, name, strlen(name))) {
            VEC_PUSH(mending->engine->arena, &member->own->steps.at[member->own->kept].edits,
                     arena_printf(mending->engine->arena,
                                  "%s stays too, since something else names it", name));
        } else if (!draft_put(mending->draft, mending, member->old_path, NULL, error)) {
            return false;
        }
    }
    return true;
}

static bool run_pass(Trial *trial, EditPass pass, Error *error) {
    Mending *mending = trial->mending;
    Editor editor = {.arena = mending->check_arena, .draft = mending->draft};
    size_t steps = mending->draft->steps.count;
    for (size_t i = 0; i < trial->members.count; i++) {
        Member *member = &trial->members.at[i];
        Edit edit = {mending, &editor, member->own, checked(mending, member->own),
                     .step = &member->own->steps.at[member->own->kept]};
        if (!edit.file) {
            continue;
        }
        edit.wanted = mending_wanted(mending, edit.file, trial->repair);
        if (!pass(&edit, error)) {
            return false;
        }
        member->refusal =
            member->refusal ? member->refusal : arena_strdup(mending->engine->arena, edit.refusal);
    }
    return editor_write(&editor, mending, &trial->written, error) &&
           finish_renames(trial, editor.arena, error) &&
           (mending->draft->steps.count == steps || mending_examine(mending, error));
}

/* Declines the members that it has not helped. False if one of those was changed. */
static bool judge(const Trial *trial, bool broken) {
    Mending *mending = trial->mending;
    bool sound = true;
    for (size_t i = 0; i < trial->members.count; i++) {
        const Member *member = &trial->members.at[i];
        MendedFile *own = member->own;
        const CheckedFile *file = broken ? NULL : checked(mending, own);
        bool edited = own->steps.at[own->kept].edits.count > 0;
        if (edited && file && mending_has_helped(mending, own, file)) {
            continue;
        }
        const char *objection =
            file ? score_objection(mending->engine->arena, mending->check, file, &own->before)
                 : "a description would no longer be read";
        mending_decline(mending, own, trial->repair, member->refusal ? member->refusal : objection);
        sound = sound && !edited;
    }
    return sound;
}

static size_t unread(const Check *check) {
    return check->survey.gaps.count + check_tally(check, EVIDENCE_U).unreadable;
}

static void settle(bool *changed, const Trial *trial, bool keep) {
    Mending *mending = trial->mending;
    Arena *arena = mending->engine->arena;
    (keep ? draft_keep : draft_undo)(mending->draft, mending);
    for (size_t i = 0; i < trial->members.count; i++) {
        const Member *member = &trial->members.at[i];
        MendedFile *own = member->own;
        if (keep && !map_get(&own->declined, trial->repair->id)) {
            own->kept = own->steps.count;
            own->declined = (Map){0};
            *changed = true;
        } else {
            own->steps.count = own->kept;
            map_put(arena, &mending->by_path, own->path, NULL);
            own->path = member->old_path;
            map_put(arena, &mending->by_path, own->path, own);
        }
    }
    for (size_t i = 0; keep && i < trial->written.count; i++) {
        strings_add_once(arena, &mending->descriptions, trial->written.at[i]);
    }
}

/* After a trial that fails, it tries again without the files that it failed for. */
static bool try_repair(bool *changed, Mending *mending, const Repair *repair,
                       const Described *described, Error *error) {
    for (bool sound = false; !sound;) {
        Trial trial = {.mending = mending, .repair = repair};
        size_t unread_before = unread(mending->check);
        enlist(&trial);
        for (size_t i = 0; trial.members.count > 0 && i < MOST_PASSES && described->passes[i];
             i++) {
            if (!run_pass(&trial, described->passes[i], error)) {
                return false;
            }
        }
        sound = judge(&trial, unread(mending->check) > unread_before);
        settle(changed, &trial, sound);
        if (!sound && !mending_examine(mending, error)) {
            return false;
        }
    }
    return true;
}

bool described_mend(bool *changed, Mending *mending, Error *error) {
    const Repairs *all = repairs_all(mending->engine);
    *changed = false;
    for (size_t i = 0; i < all->count; i++) {
        const Described *described = described_named(all->at[i]->id);
        if (described && !try_repair(changed, mending, all->at[i], described, error)) {
            return false;
        }
    }
    return true;
}
