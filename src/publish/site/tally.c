#include "publish/site/tally.h"

void tally_add(Arena *arena, Tally *tally, const char *text, const char *name) {
    Strings *names = map_get(&tally->names, text);
    if (!names) {
        names = ARENA_NEW(arena, Strings);
        map_put(arena, &tally->names, text, names);
        VEC_PUSH(arena, &tally->texts, text);
    }
    strings_add_once(arena, names, name);
}

const char *tally_names(Arena *arena, const Tally *tally, size_t index) {
    return strings_join(arena, map_get(&tally->names, tally->texts.at[index]), ", ");
}
