#include "source/anchor.h"

static PatternMatch find_any(const Choice *choice, const Excerpt *excerpt, const IfTest *known) {
    PatternMatch best = {.found = SURELY_NOT};
    for (size_t i = 0; i < choice->count; i++) {
        for (size_t j = 0; j < excerpt->spans.count && best.found != SURELY; j++) {
            PatternMatch match = pattern_find(&choice->at[i], excerpt->spans.at[j], known);
            best = match.found > best.found ? match : best;
        }
    }
    return best;
}

/* The least certain match, and among equals the first. `which` is its place. */
static PatternMatch find_all(size_t *which, const Choices *choices, const Excerpt *excerpt,
                             const IfTest *known) {
    PatternMatch worst = {.found = SURELY};
    for (size_t i = 0; i < choices->count && worst.found != SURELY_NOT; i++) {
        PatternMatch match = find_any(&choices->at[i], excerpt, known);
        if (i == 0 || match.found < worst.found) {
            worst = match;
            *which = i;
        }
    }
    return worst;
}

static PatternMatch find_forbidden(const Choices *choices, const Excerpt *excerpt,
                                   const IfTest *known) {
    PatternMatch best = {.found = SURELY_NOT};
    for (size_t i = 0; i < choices->count && best.found != SURELY; i++) {
        PatternMatch match = find_any(&choices->at[i], excerpt, known);
        best = match.found > best.found ? match : best;
    }
    return best;
}

static AnchorResult decided(bool holds, uint32_t line) {
    return (AnchorResult){.applies = true, .holds = holds ? SURELY : SURELY_NOT, .line = line};
}

static AnchorResult doubtful(Arena *arena, PatternMatch match) {
    return (AnchorResult){
        true, PERHAPS, match.line,
        arena_printf(arena, "a match depends on the undeclared condition '%s'", match.doubt)};
}

static AnchorResult by_fingerprint(Arena *arena, const Anchor *anchor, const Excerpt *excerpt) {
    const char *fingerprint = excerpt->fingerprint.hex;
    bool holds = strings_contain(&anchor->holds_at, fingerprint);
    if (holds || strings_contain(&anchor->fails_at, fingerprint)) {
        return decided(holds, excerpt->first_line);
    }
    return (AnchorResult){.holds = PERHAPS,
                          .reason =
                              arena_printf(arena, "the fingerprint %s is not listed", fingerprint)};
}

AnchorResult anchor_apply(Arena *arena, const Anchor *anchor, const Excerpt *excerpt) {
    size_t which = 0;
    PatternMatch witness = find_all(&which, &anchor->witness, excerpt, anchor->known);
    if (witness.found == SURELY_NOT) {
        return (AnchorResult){.holds = PERHAPS,
                              .reason = arena_printf(arena, "the witness '%s' was not found",
                                                     anchor->witness.at[which].at[0].text)};
    }
    if (witness.found == PERHAPS) {
        return doubtful(arena, witness);
    }
    if (anchor->holds_at.count + anchor->fails_at.count > 0) {
        return by_fingerprint(arena, anchor, excerpt);
    }
    PatternMatch present = find_all(&which, &anchor->present, excerpt, anchor->known);
    PatternMatch forbidden = find_forbidden(&anchor->absent, excerpt, anchor->known);
    if (forbidden.found == SURELY || present.found == SURELY_NOT) {
        return decided(false, forbidden.found == SURELY ? forbidden.line : witness.line);
    }
    if (present.found == PERHAPS || forbidden.found == PERHAPS) {
        return doubtful(arena, present.found == PERHAPS ? present : forbidden);
    }
    return decided(anchor->holds, present.line ? present.line : witness.line);
}
