#include "fix/described/edit.h"

#include "base/relative.h"

static const char *sentence(const Edit *edit, const SurveyUse *use, const char *path, size_t line,
                            const char *change) {
    Arena *arena = edit->mending->engine->arena;
    const char *link = use->site.reference ? use->site.reference->link : NULL;
    return arena_printf(arena, "%s%s%s%s: %s", path_below(edit->mending->draft->root, path),
                        line > 0 ? arena_printf(arena, ":%zu", line) : "", link ? ", link " : "",
                        link ? link : "", change);
}

void edit_leave(Edit *edit, const SurveyUse *use, const char *change, const char *reason) {
    edit->refusal = reason;
    if (use->site.reference) {
        strings_add_once(edit->mending->engine->arena, &edit->own->by_hand,
                         sentence(edit, use, use->site.key, use->site.reference->line, change));
    }
}

bool edit_begin(Spot *out, Edit *edit, const SurveyUse *use, const char *change) {
    const char *reason = editor_find(out, edit->editor, use);
    if (reason) {
        edit_leave(edit, use, change, reason);
        return false;
    }
    strings_add_once(edit->mending->engine->arena, &edit->step->edits,
                     sentence(edit, use, out->path, out->shape->line, change));
    return true;
}
