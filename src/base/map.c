#include "base/map.h"

#include <stdint.h>
#include <string.h>

struct MapSlot {
    const char *key;
    void *value;
};

static struct MapSlot *slot_of(const Map *map, const char *key) {
    uint64_t hash = 0xcbf29ce484222325U; /* FNV-1a */
    for (const char *c = key; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * 0x100000001b3U;
    }
    size_t mask = map->capacity - 1;
    size_t i = (size_t)(hash ^ (hash >> 32)) & mask;
    while (map->slots[i].key && strcmp(map->slots[i].key, key) != 0) {
        i = (i + 1) & mask;
    }
    return &map->slots[i];
}

void *map_get(const Map *map, const char *key) {
    return map->count > 0 ? slot_of(map, key)->value : NULL;
}

void map_put(Arena *arena, Map *map, const char *key, void *value) {
    if (map->count * 2 >= map->capacity) {
        Map old = *map;
        map->capacity = old.capacity > 0 ? old.capacity * 2 : 16;
        map->slots = ARENA_ARRAY(arena, struct MapSlot, map->capacity);
        for (size_t i = 0; i < old.capacity; i++) {
            if (old.slots[i].key) {
                *slot_of(map, old.slots[i].key) = old.slots[i];
            }
        }
    }
    struct MapSlot *slot = slot_of(map, key);
    if (!slot->key) {
        slot->key = arena_strdup(arena, key);
        map->count++;
    }
    slot->value = value;
}
