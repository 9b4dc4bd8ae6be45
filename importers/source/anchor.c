#include "source/anchor.h"

static Match find_any(const Choice *choice, const Excerpt *excerpt, const Condition *known) {
    Match best = {.found = TRUTH_NO};
    for (size_t i = 0; i < choice->count; i++) {
        for (size_t j = 0; j < excerpt->spans.count && best.found != TRUTH_YES; j++) {
            Match match = pattern_find(&choice->at[i], excerpt->spans.at[j], known);
            best = match.found > best.found ? match : best;
        }
    }
    return best;
}

/* The least certain match, and among equals the first. `which` is its place. */
static Match find_all(size_t *which, const Choices *choices, const Excerpt *excerpt, const Condition *known) {
    Match worst = {.found = TRUTH_YES};
    for (size_t i = 0; i < choices->count && worst.found != TRUTH_NO; i++) {
        Match match = find_any(&choices->at[i], excerpt, known);
        if (i == 0 || match.found < worst.found) {
            worst = match;
            *which = i;
        }
    }
    return worst;
}

static Match find_forbidden(const Choices *choices, const Excerpt *excerpt, const Condition *known) {
    Match best = {.found = TRUTH_NO};
    for (size_t i = 0; i < choices->count && best.found != TRUTH_YES; i++) {
        Match match = find_any(&choices->at[i], excerpt, known);
        best = match.found > best.found ? match : best;
    }
    return best;
}

static AnchorResult decided(bool holds, uint32_t line) {
    return (AnchorResult){.applies = true, .holds = holds ? TRUTH_YES : TRUTH_NO, .line = line};
}

static AnchorResult doubtful(Arena *arena, Match match) {
    return (AnchorResult){true, TRUTH_MAYBE, match.line,
                          arena_printf(arena, "a match depends on the undeclared condition '%s'", match.doubt)};
}

static AnchorResult by_fingerprint(Arena *arena, const Anchor *anchor, const Excerpt *excerpt) {
    const char *fingerprint = excerpt->fingerprint.hex;
    bool holds = strings_contain(&anchor->holds_at, fingerprint);
    if (holds || strings_contain(&anchor->fails_at, fingerprint)) {
        return decided(holds, excerpt->first_line);
    }
    return (AnchorResult){.holds = TRUTH_MAYBE,
                          .reason = arena_printf(arena, "the fingerprint %s is not listed", fingerprint)};
}

AnchorResult anchor_apply(Arena *arena, const Anchor *anchor, const Excerpt *excerpt) {
    size_t which = 0;
    Match witness = find_all(&which, &anchor->witness, excerpt, anchor->known);
    if (witness.found == TRUTH_NO) {
        return (AnchorResult){.holds = TRUTH_MAYBE,
                              .reason = arena_printf(arena, "the witness '%s' was not found",
                                                     anchor->witness.at[which].at[0].text)};
    }
    if (witness.found == TRUTH_MAYBE) {
        return doubtful(arena, witness);
    }
    if (anchor->holds_at.count + anchor->fails_at.count > 0) {
        return by_fingerprint(arena, anchor, excerpt);
    }
    Match present = find_all(&which, &anchor->present, excerpt, anchor->known);
    Match forbidden = find_forbidden(&anchor->absent, excerpt, anchor->known);
    if (forbidden.found == TRUTH_YES || present.found == TRUTH_NO) {
        return decided(false, forbidden.found == TRUTH_YES ? forbidden.line : witness.line);
    }
    if (present.found == TRUTH_MAYBE || forbidden.found == TRUTH_MAYBE) {
        return doubtful(arena, present.found == TRUTH_MAYBE ? present : forbidden);
    }
    return decided(anchor->holds, present.line ? present.line : witness.line);
}
