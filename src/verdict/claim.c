#include "verdict/claim.h"

static const Stack *claimed_stack(Engine *engine, const char *name) {
    Stack *stack = map_get(&engine->claimed_stacks, name);
    if (!stack) {
        stack = stack_named(engine->db, name);
        map_put(engine->arena, &engine->claimed_stacks, name, stack);
    }
    return stack;
}

Claims claims_on(Engine *engine, const Verdict *verdict) {
    Rows rows = DB_ROWS(
        engine->db,
        "SELECT report, title, source, stack, outcome, tag, text, correction FROM claim JOIN "
        "report ON id = report WHERE feature = ? AND consumer = ? ORDER BY report, position",
        verdict->feature->id, verdict->consumer);
    Claims claims = {0};
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows.at[i];
        Claim claim = {row_text(row, "report"),
                       row_text(row, "title"),
                       row_text(row, "source"),
                       row_text(row, "stack"),
                       outcome_named(row_text(row, "outcome")),
                       row_text(row, "tag"),
                       row_text(row, "text"),
                       row_text(row, "correction"),
                       verdict->outcome,
                       false,
                       false};
        const Stack *theirs = claim.stack ? claimed_stack(engine, claim.stack) : NULL;
        if (theirs) {
            claim.ours = verdict_of(engine, verdict->feature, verdict->consumer, theirs)->outcome;
        }
        bool differs = claim.outcome != OUTCOME_UNKNOWN && claim.ours != OUTCOME_UNKNOWN &&
                       claim.ours != claim.outcome;
        /* One that names no versions may be true of others than these. */
        claim.contradicted = claim.correction || (differs && theirs);
        claim.relevant = claim.ours == verdict->outcome;
        VEC_PUSH(engine->arena, &claims, claim);
    }
    return claims;
}
