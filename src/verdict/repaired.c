#include "verdict/repaired.h"

#include "base/str.h"

const Repaired *repaired_after(Engine *engine, const Observation *observation) {
    Row row =
        DB_ROW(engine->db,
               "SELECT repairs, outcome, frame FROM repaired WHERE fixture_hash = ? AND run = ?",
               observation->fixture_hash, observation->run->id);
    if (!row) {
        return NULL;
    }
    Repaired *repaired = ARENA_NEW(engine->arena, Repaired);
    repaired->outcome = outcome_named(row_text(row, "outcome"));
    repaired->frame = row_text(row, "frame");
    Strings ids = strings_split(engine->arena, row_text(row, "repairs"), ' ');
    const Repairs *all = repairs_all(engine);
    for (size_t i = 0; i < ids.count; i++) {
        for (size_t j = 0; j < all->count; j++) {
            if (str_eq(all->at[j]->id, ids.at[i])) {
                VEC_PUSH(engine->arena, &repaired->repairs, all->at[j]);
            }
        }
    }
    return repaired;
}
