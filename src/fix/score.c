#include "fix/score.h"

bool finding_counts(const Finding *finding) {
    return finding->grade.standing != STANDING_IGNORED && finding->grade.severity != SEVERITY_NOTE;
}

Score score_of(Arena *arena, const Check *check, const CheckedFile *file) {
    Score score = {ARENA_ARRAY(arena, Badnesses, check->targets->count), check->targets->count,
                   .unreadable = !file->file->model};
    for (size_t i = 0; i < file->findings.count; i++) {
        const Finding *finding = file->findings.at[i];
        if (finding_counts(finding)) {
            VEC_PUSH(arena, &score.targets[finding->target], finding_badness(finding));
            strings_add_once(arena, &score.features, finding->verdict->feature->id);
        }
    }
    return score;
}

static Comparison compare_target(const Badnesses *before, const Badnesses *after) {
    for (size_t i = 0; i < before->count || i < after->count; i++) {
        int old = i < before->count ? before->at[i] : -1;
        int fresh = i < after->count ? after->at[i] : -1;
        if (old != fresh) {
            return fresh < old ? SCORE_BETTER : SCORE_WORSE;
        }
    }
    return SCORE_SAME;
}

Comparison score_compare(const Score *before, const Score *after) {
    Comparison all = after->unreadable ? SCORE_WORSE : SCORE_SAME;
    for (size_t i = 0; i < before->count && all != SCORE_WORSE; i++) {
        Comparison one = compare_target(&before->targets[i], &after->targets[i]);
        all = one == SCORE_SAME ? all : one;
    }
    return all;
}

const char *score_objection(Arena *arena, const Check *check, const CheckedFile *file,
                            const Score *before) {
    if (file->file->error) {
        return arena_printf(arena, "the result could not be read: %s", file->file->error);
    }
    Score after = score_of(arena, check, file);
    const Finding *worst = NULL;
    for (size_t i = file->findings.count; i-- > 0;) {
        const Finding *finding = file->findings.at[i];
        if (finding_counts(finding) &&
            compare_target(&before->targets[finding->target], &after.targets[finding->target]) ==
                SCORE_WORSE &&
            (!worst || !strings_contain(&before->features, finding->verdict->feature->id))) {
            worst = finding;
        }
    }
    return worst ? arena_printf(arena, "it would make %s on %s worse, by %s",
                                worst->verdict->consumer, worst->verdict->stack->name,
                                worst->verdict->feature->id)
                 : "it would not help";
}
