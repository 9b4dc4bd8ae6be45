/* A hash table from strings to pointers, in an arena. A zeroed one is empty. */
#ifndef CANILOAD_BASE_MAP_H
#define CANILOAD_BASE_MAP_H

#include "base/arena.h"

typedef struct {
    struct MapSlot *slots;
    size_t count;
    size_t capacity;
} Map;

/* NULL if the key is not there. */
void *map_get(const Map *map, const char *key);
/* Copies the key, and replaces any value that it had. */
void map_put(Arena *arena, Map *map, const char *key, void *value);

#endif
