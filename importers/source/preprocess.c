#include "source/preprocess.h"

#include <string.h>

#include "base/str.h"

/* An #if whose #endif has not come yet. */
typedef struct {
    const IfTest *outer;
    const IfTest *rest; /* under which none of its branches so far is taken */
    bool outer_dead;
    bool rest_dead;
    size_t branch_start;
    long depth_before;
    long depth_after; /* as the first branch that changed it left it */
} Chain;

typedef struct {
    Arena *arena;
    Tokens out;
    VEC(Chain) chains;
    const IfTest *condition;
    bool dead;
    long depth; /* of brackets */
    bool has_code;
    IfTest *guard; /* the include guard, for as long as it can be one */
    bool guard_closed;
} Preprocessor;

static bool is_wrapped(const Token *tokens, size_t count) {
    size_t depth = 0;
    for (size_t i = 0; i < count && token_is(&tokens[0], "("); i++) {
        depth += token_is(&tokens[i], "(");
        depth -= token_is(&tokens[i], ")");
        if (depth == 0) {
            return i == count - 1;
        }
    }
    return false;
}

/* Gives the same test for X, defined X and defined(X), and takes a ! before any of them. */
static IfTest *new_condition(Arena *arena, const Token *tokens, size_t count, bool wanted) {
    while (count > 1) {
        bool negation = token_is(tokens, "!");
        size_t operand = negation && count > 2 && token_is(tokens + 1, "defined") ? 2 : 1;
        bool unary = (negation || token_is(tokens, "defined")) &&
                     (count == operand + 1 || is_wrapped(tokens + operand, count - operand));
        if (!unary && !is_wrapped(tokens, count)) {
            break;
        }
        wanted = wanted != negation;
        tokens++;
        count -= unary ? 1 : 2;
    }
    Buf test = buf_new(arena);
    tokens_spell(&test, tokens, count);
    IfTest *condition = ARENA_NEW(arena, IfTest);
    *condition = (IfTest){.test = test.data, .wanted = wanted};
    return condition;
}

static Certainty constant_truth(const IfTest *condition) {
    bool one = str_eq(condition->test, "1") || str_eq(condition->test, "true");
    if (!one && !str_eq(condition->test, "0") && !str_eq(condition->test, "false")) {
        return PERHAPS;
    }
    return one == condition->wanted ? SURELY : SURELY_NOT;
}

/* `test` is NULL for #else. */
static void begin_branch(Preprocessor *state, Chain *chain, IfTest *test) {
    Certainty truth = test ? constant_truth(test) : SURELY;
    chain->branch_start = state->out.count;
    state->depth = chain->depth_before;
    state->dead = chain->rest_dead || truth == SURELY_NOT;
    state->condition = chain->rest;
    chain->rest_dead = chain->rest_dead || truth == SURELY;
    if (truth == PERHAPS) {
        test->outer = chain->rest;
        state->condition = test;
        IfTest *opposite = ARENA_NEW(state->arena, IfTest);
        *opposite = (IfTest){test->test, !test->wanted, test->outer};
        chain->rest = opposite;
    }
}

static void end_branch(Preprocessor *state, Chain *chain) {
    if (state->depth == chain->depth_before) {
        return;
    }
    if (chain->depth_after == chain->depth_before) {
        chain->depth_after = state->depth;
        return;
    }
    for (size_t i = chain->branch_start; i < state->out.count; i++) {
        state->out.at[i].repeats_bracket = true;
    }
}

static size_t line_length(const Token *line, const Token *end) {
    size_t count = 1;
    while (line + count < end && !line[count].starts_line) {
        count++;
    }
    return count;
}

/* Whether the line after an #ifndef defines its macro, as nothing or as 1. */
static bool defines_guard(const IfTest *test, const Token *next, const Token *end) {
    size_t count = next < end ? line_length(next, end) : 0;
    return !test->wanted && (count == 3 || (count == 4 && token_is(next + 3, "1"))) &&
           token_is(next, "#") && token_is(next + 1, "define") && token_is(next + 2, test->test);
}

static void open_chain(Preprocessor *state, IfTest *test, bool is_guard) {
    if (is_guard && state->chains.count == 0 && !state->has_code) {
        state->guard = test;
        state->guard_closed = false;
    }
    VEC_PUSH(state->arena, &state->chains,
             (Chain){.outer = state->condition,
                     .rest = state->condition,
                     .outer_dead = state->dead,
                     .rest_dead = state->dead,
                     .depth_before = state->depth,
                     .depth_after = state->depth});
    begin_branch(state, &state->chains.at[state->chains.count - 1], test);
}

static void continue_chain(Preprocessor *state, IfTest *test, bool ends) {
    if (state->chains.count == 0) {
        return;
    }
    Chain *chain = &state->chains.at[state->chains.count - 1];
    if (state->chains.count == 1 && !state->guard_closed) {
        state->guard = ends ? state->guard : NULL;
        state->guard_closed = true;
    }
    end_branch(state, chain);
    if (!ends) {
        begin_branch(state, chain, test);
        return;
    }
    state->condition = chain->outer;
    state->dead = chain->outer_dead;
    state->depth = chain->depth_after;
    state->chains.count--;
}

/* False if the directive is not a conditional one. */
static bool take_conditional(Preprocessor *state, const Token *line, size_t count,
                             const Token *end) {
    static const char *const opening[] = {"if", "ifdef", "ifndef", NULL};
    static const char *const further[] = {"elif", "elifdef", "elifndef", NULL};
    const Token *name = line + 1;
    if (token_is(name, "else") || token_is(name, "endif")) {
        continue_chain(state, NULL, token_is(name, "endif"));
        return true;
    }
    if (!token_among(name, opening) && !token_among(name, further)) {
        return false;
    }
    bool wanted = !token_is(name, "ifndef") && !token_is(name, "elifndef");
    IfTest *test = new_condition(state->arena, line + 2, count - 2, wanted);
    if (token_among(name, opening)) {
        open_chain(state, test, defines_guard(test, line + count, end));
    } else {
        continue_chain(state, test, false);
    }
    return true;
}

static void keep(Preprocessor *state, Token token, bool in_directive) {
    token.in_directive = in_directive;
    token.condition = state->condition;
    state->out.at[state->out.count++] = token;
    if (in_directive) {
        return;
    }
    state->has_code = true;
    state->guard = state->guard_closed ? NULL : state->guard;
    state->depth += token_is(&token, "{") || token_is(&token, "(");
    state->depth -= token_is(&token, "}") || token_is(&token, ")");
}

Tokens preprocess(Arena *arena, const char *text, size_t size) {
    Tokens all = tokenize(arena, text, size);
    /* Filtered in place: what is kept never overtakes what is read. */
    Preprocessor state = {.arena = arena, .out = {all.at, 0, all.capacity}};
    for (size_t start = 0, count = 0; start < all.count; start += count) {
        const Token *line = all.at + start;
        count = line_length(line, all.at + all.count);
        bool directive = token_is(line, "#");
        if (directive && count > 1 && take_conditional(&state, line, count, all.at + all.count)) {
            continue;
        }
        for (size_t i = 0; i < count && !state.dead; i++) {
            keep(&state, line[i], directive);
        }
    }
    if (state.guard) {
        state.guard->test = NULL;
    }
    return state.out;
}

const IfTest *if_test_assume(Arena *arena, const IfTest *known, const char *text, bool value) {
    Tokens tokens = tokenize(arena, text, strlen(text));
    IfTest *condition = new_condition(arena, tokens.at, tokens.count, value);
    condition->outer = known;
    return condition;
}

Certainty if_test_passes(const char **doubt, const IfTest *condition, const IfTest *known) {
    Certainty truth = SURELY;
    for (; condition; condition = condition->outer) {
        const IfTest *fact = known;
        while (fact && !str_eq(fact->test, condition->test)) {
            fact = fact->outer;
        }
        if (fact && fact->wanted != condition->wanted) {
            return SURELY_NOT;
        }
        if (!fact && condition->test) {
            *doubt = condition->test;
            truth = PERHAPS;
        }
    }
    return truth;
}
