#include "verdict/split.h"

#include <string.h>

#include "base/point.h"

/* One file that is seen to go wrong shows a fault, but `works` is only as sure as its weakest part.
 */
static bool speaks_before(const Verdict *one, const Verdict *other) {
    int worse = outcome_badness(one->outcome, one->severity) -
                outcome_badness(other->outcome, other->severity);
    if (worse != 0) {
        return worse > 0;
    }
    return one->outcome == OUTCOME_WORKS ? one->evidence < other->evidence
                                         : one->evidence > other->evidence;
}

/* The values that one parameter has among the points. */
static Strings values_among(Arena *arena, const Strings *points, size_t parameter) {
    Strings values = {0};
    for (size_t i = 0; i < points->count; i++) {
        strings_add_once(arena, &values,
                         strchr(point_settings(arena, points->at[i]).at[parameter], '=') + 1);
    }
    return values;
}

/* "with slot normal or emissive, and format webp". It names only what the others lack, and starts
 * with "in some files" if that would take in one of them. */
static const char *where(Arena *arena, const Strings *points, const Strings *others) {
    Strings first = point_settings(arena, points->at[0]);
    Strings clauses = {0};
    Strings left = *others;
    for (size_t i = 0; i < first.count; i++) {
        Strings values = values_among(arena, points, i);
        Strings alike = {0};
        for (size_t j = 0; j < left.count; j++) {
            if (strings_contain(&values,
                                values_among(arena, &(Strings){&left.at[j], 1, 1}, i).at[0])) {
                VEC_PUSH(arena, &alike, left.at[j]);
            }
        }
        if (alike.count < left.count) {
            VEC_PUSH(arena, &clauses,
                     arena_printf(arena, "%.*s is %s", (int)strcspn(first.at[i], "="), first.at[i],
                                  strings_list(arena, &values, "or")));
        }
        left = alike;
    }
    return arena_printf(arena, "%s%s%s", left.count > 0 ? " in some files" : "",
                        clauses.count > 0 ? " where " : "",
                        strings_join(arena, &clauses, ", and "));
}

const Verdict *split_sum_up(Arena *arena, const Rule *rule, Verdict *const *each) {
    Verdict *worst = each[0];
    for (size_t i = 1; i < rule->variants.count; i++) {
        worst = speaks_before(each[i], worst) ? each[i] : worst;
    }
    Strings parts = {0};
    for (int outcome = OUTCOME_UNKNOWN; outcome >= OUTCOME_WORKS; outcome--) {
        Strings points = {0};
        Strings others = {0};
        for (size_t i = 0; i < rule->variants.count; i++) {
            strings_append(arena, (int)each[i]->outcome == outcome ? &points : &others,
                           &rule->variants.at[i].points);
        }
        if (points.count > 0 && others.count > 0) {
            VEC_PUSH(arena, &parts,
                     arena_printf(arena, "%s%s", outcome_name((Outcome)outcome),
                                  where(arena, &points, &others)));
        }
    }
    if (parts.count > 0) {
        VEC_PUSH(
            arena, &worst->notes,
            arena_printf(arena, "It depends on the file: %s.", strings_join(arena, &parts, "; ")));
    }
    return worst;
}
