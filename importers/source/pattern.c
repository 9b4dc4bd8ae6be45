#include "source/pattern.h"

#include <string.h>

/* A match in progress, which waits at one token of the pattern. */
typedef struct {
    bool active;
    uint32_t line;
    uint32_t gap; /* tokens that a $$ has taken so far */
    const char *doubt;
} Attempt;

/* At most one attempt for each token, and a last one that is the whole match. */
typedef struct {
    Attempt at[PATTERN_MOST_TOKENS + 1];
    bool any;
} Attempts;

static bool is_gap(const Token *token) {
    return token_is(token, "$$");
}

static bool accepts(const Token *wanted, const Token *token) {
    return token_eq(wanted, token) || token_is(wanted, "$_");
}

bool pattern_parse(Pattern *out, Arena *arena, const char *text, Error *error) {
    *out = (Pattern){text, tokenize(arena, text, strlen(text))};
    bool definite = false;
    for (size_t i = 0; i < out->tokens.count; i++) {
        const Token *token = &out->tokens.at[i];
        bool wild = is_gap(token) || token_is(token, "$_");
        if (token_is(token, ";")) {
            return FAIL(error, "the pattern '%s' holds a ';', and must never be a statement", text);
        }
        if (!wild && token->kind == TOKEN_WORD && memchr(token->text, '$', token->length)) {
            return FAIL(error, "the pattern '%s' needs a space on each side of $_ or $$", text);
        }
        definite = definite || !wild;
    }
    if (out->tokens.count > PATTERN_MOST_TOKENS) {
        return FAIL(error, "the pattern '%s' has %zu tokens, and %d is the most", text,
                    out->tokens.count, PATTERN_MOST_TOKENS);
    }
    return definite || FAIL(error, "the pattern '%s' would match anything", text);
}

/* Of two attempts at one place, the one with more of its gap left can do all that the other can. */
static void offer(Attempts *attempts, const Tokens *wanted, size_t place, Attempt attempt) {
    for (;; place++) {
        Attempt *slot = &attempts->at[place];
        if (!slot->active || attempt.gap <= slot->gap) {
            *slot = attempt;
        }
        attempts->any = true;
        if (place == wanted->count || !is_gap(&wanted->at[place])) {
            return;
        }
        attempt.gap = 0;
    }
}

/* `doubt` is set for a token that may not be compiled. A `hopeful` search can both take such a
 * token and pass over it; any other can only leave it in a gap. */
static Attempts advance(const Attempts *before, const Tokens *wanted, const Token *token,
                        const char *doubt, bool hopeful) {
    Attempts after = {0};
    for (size_t place = 0; place < wanted->count; place++) {
        Attempt attempt = before->at[place];
        if (!attempt.active) {
            continue;
        }
        attempt.doubt = doubt ? doubt : attempt.doubt;
        if (doubt && hopeful) {
            offer(&after, wanted, place, attempt);
        }
        if (is_gap(&wanted->at[place])) {
            if (attempt.gap++ < PATTERN_WIDEST_GAP) {
                offer(&after, wanted, place, attempt);
            }
        } else if (accepts(&wanted->at[place], token) && (hopeful || !doubt)) {
            offer(&after, wanted, place + 1, attempt);
        }
    }
    return after;
}

static Attempt search(bool *doubted, const Tokens *wanted, Span code, const IfTest *known,
                      bool hopeful) {
    Attempts attempts = {0};
    for (const Token *token = code.first; token < code.end; token++) {
        bool starts = is_gap(&wanted->at[0]) || accepts(&wanted->at[0], token);
        if (!starts && !attempts.any) {
            continue;
        }
        const char *doubt = NULL;
        if (if_test_passes(&doubt, token->condition, known) == SURELY_NOT) {
            continue;
        }
        *doubted = *doubted || doubt;
        if (starts) {
            offer(&attempts, wanted, 0, (Attempt){.active = true, .line = token->line});
        }
        attempts = advance(&attempts, wanted, token, doubt, hopeful);
        if (attempts.at[wanted->count].active) {
            break;
        }
    }
    return attempts.at[wanted->count];
}

PatternMatch pattern_find(const Pattern *pattern, Span code, const IfTest *known) {
    bool doubted = false;
    Attempt sure = search(&doubted, &pattern->tokens, code, known, false);
    if (sure.active || !doubted) {
        return (PatternMatch){.found = sure.active ? SURELY : SURELY_NOT, .line = sure.line};
    }
    Attempt possible = search(&doubted, &pattern->tokens, code, known, true);
    return (PatternMatch){possible.active ? PERHAPS : SURELY_NOT, possible.line, possible.doubt};
}
