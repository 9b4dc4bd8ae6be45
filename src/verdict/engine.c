#include "verdict/engine.h"

Engine *engine_new(Db *db) {
    Engine *engine = ARENA_NEW(db_arena(db), Engine);
    engine->db = db;
    engine->arena = db_arena(db);
    return engine;
}
