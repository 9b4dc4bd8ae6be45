#include "report/check/words.h"

#include "base/str.h"
#include "report/verdict_text.h"

enum { MOST_URIS = 3 };

const char *count_text(Arena *arena, size_t count, const char *noun) {
    return arena_printf(arena, "%zu %s%s", count, noun, str_plural(count));
}

const char *some_text(Arena *arena, const Strings *items, size_t most) {
    Strings shown = *items;
    if (items->count <= most + 1) {
        return strings_list(arena, items, "and");
    }
    shown.count = most;
    return arena_printf(arena, "%s and %zu more", strings_join(arena, &shown, ", "),
                        items->count - most);
}

const char *place_text(Arena *arena, const GltfPlace *place) {
    const char *const kinds[] = {"image", "material", "mesh", "object"};
    const char *const names[] = {place->image, place->material, place->mesh, place->object};
    Strings parts = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && names[i][0]) {
            VEC_PUSH(arena, &parts, arena_printf(arena, "%s \"%s\"", kinds[i], names[i]));
        }
    }
    if (place->detail) {
        VEC_PUSH(arena, &parts, place->detail);
    }
    if (parts.count == 0) {
        return place->pointer;
    }
    return arena_printf(arena, "%s%s(%s)", place->pointer, place->pointer[0] ? " " : "",
                        strings_join(arena, &parts, ", "));
}

static const char *line_text(Arena *arena, const Site *site) {
    return site->reference && site->reference->line > 0
               ? arena_printf(arena, "%s:%zu", site->path, site->reference->line)
               : site->path;
}

const char *site_text(Arena *arena, const Site *site) {
    const Reference *reference = site->reference;
    if (!reference || !reference->link) {
        return line_text(arena, site);
    }
    GltfRole role = reference->use.role;
    return arena_printf(arena, "%s, %s %s", line_text(arena, site),
                        role == GLTF_VISUAL      ? "link"
                        : role == GLTF_COLLISION ? "collision of link"
                                                 : "actor",
                        reference->link);
}

const char *gap_text(Arena *arena, const Gap *gap) {
    const Reference *reference = gap->site.reference;
    if (!reference) {
        return arena_printf(arena, "%s was not checked: %s", gap->site.path, gap->reason);
    }
    return arena_printf(arena, "%s: '%s' was not checked: %s", site_text(arena, &gap->site),
                        reference->uri, gap->reason);
}

typedef struct {
    const Gap *first;
    Strings names;
} GapGroup;

Strings gaps_text(Arena *arena, const Gaps *gaps) {
    VEC(GapGroup *) groups = {0};
    Map by_cause = {0};
    for (size_t i = 0; i < gaps->count; i++) {
        const Gap *gap = &gaps->at[i];
        const Reference *reference = gap->site.reference;
        const char *cause =
            arena_printf(arena, "%s\n%s", reference ? gap->site.key : "", gap->reason);
        GapGroup *group = map_get(&by_cause, cause);
        if (!group) {
            group = ARENA_NEW(arena, GapGroup);
            group->first = gap;
            map_put(arena, &by_cause, cause, group);
            VEC_PUSH(arena, &groups, group);
        }
        VEC_PUSH(arena, &group->names,
                 reference ? arena_printf(arena, "'%s'", reference->uri) : gap->site.path);
    }
    Strings sentences = {0};
    for (size_t i = 0; i < groups.count; i++) {
        const Gap *first = groups.at[i]->first;
        const char *names = some_text(arena, &groups.at[i]->names, MOST_URIS);
        VEC_PUSH(arena, &sentences,
                 groups.at[i]->names.count == 1
                     ? arena_printf(arena, "%s.", gap_text(arena, first))
                     : arena_printf(arena, "%s%s%s were not checked; for each, %s.",
                                    first->site.reference ? line_text(arena, &first->site) : "",
                                    first->site.reference ? ": " : "", names, first->reason));
    }
    return sentences;
}

const char *viewers_text(const Check *check, ViewerSet viewers) {
    Arena *arena = check->engine->arena;
    Verdicts stand_ins = {0};
    for (size_t i = 0; i < check->targets->count; i++) {
        if (viewers & VIEWER(i)) {
            Verdict *verdict = ARENA_NEW(arena, Verdict);
            verdict->consumer = check->targets->at[i].consumer;
            verdict->stack = check->targets->at[i].stack;
            VEC_PUSH(arena, &stand_ins, verdict);
        }
    }
    return verdicts_text_targets(arena, &stand_ins, check->targets);
}
