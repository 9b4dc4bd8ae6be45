#include "gltf/solid.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"

static const float *corner_at(const GltfTriangle *triangles, size_t index) {
    return triangles[index / 3].corner[index % 3];
}

static uint64_t hash_position(const float *position) {
    uint64_t hash = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        float value = position[axis] + 0.0F; /* turns -0 into 0 */
        uint32_t bits = 0;
        memcpy(&bits, &value, sizeof bits);
        hash = (hash ^ bits) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return hash;
}

static bool coincide(const float *a, const float *b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

/* For each corner, the first corner at its position. NULL if a position is not finite. */
static uint32_t *weld(Arena *arena, const GltfTriangle *triangles, size_t corners) {
    size_t capacity = 16;
    while (capacity < corners + corners / 2) {
        capacity *= 2;
    }
    uint32_t *table = ARENA_ARRAY(arena, uint32_t, capacity); /* a corner plus one */
    uint32_t *vertices = ARENA_ARRAY(arena, uint32_t, corners);
    for (size_t i = 0; i < corners; i++) {
        const float *position = corner_at(triangles, i);
        if (!isfinite(position[0] + position[1] + position[2])) {
            return NULL;
        }
        size_t slot = (size_t)hash_position(position) & (capacity - 1);
        while (table[slot] && !coincide(corner_at(triangles, table[slot] - 1), position)) {
            slot = (slot + 1) & (capacity - 1);
        }
        table[slot] = table[slot] ? table[slot] : (uint32_t)i + 1;
        vertices[i] = table[slot] - 1;
    }
    return vertices;
}

static size_t next_corner(size_t index) {
    return index % 3 == 2 ? index - 2 : index + 1;
}

/* Lists the edges under their lower vertex, and then sums each one's runs toward the higher. */
static bool edges_pair_up(Arena *arena, const uint32_t *vertices, size_t corners) {
    uint32_t *first = ARENA_ARRAY(arena, uint32_t, corners); /* an edge plus one */
    uint32_t *next = ARENA_ARRAY(arena, uint32_t, corners);
    int32_t *balance = ARENA_ARRAY(arena, int32_t, corners);
    for (size_t edge = 0; edge < corners; edge++) {
        uint32_t from = vertices[edge];
        uint32_t to = vertices[next_corner(edge)];
        if (from != to) {
            uint32_t lower = from < to ? from : to;
            next[edge] = first[lower];
            first[lower] = (uint32_t)edge + 1;
        }
    }
    for (size_t lower = 0; lower < corners; lower++) {
        size_t unbalanced = 0;
        for (uint32_t link = first[lower]; link; link = next[link - 1]) {
            bool upward = vertices[link - 1] == lower;
            int32_t *sum = &balance[vertices[upward ? next_corner(link - 1) : link - 1]];
            unbalanced -= *sum != 0;
            *sum += upward ? 1 : -1;
            unbalanced += *sum != 0;
        }
        if (unbalanced > 0) {
            return false;
        }
    }
    return true;
}

static uint32_t piece_of(uint32_t *parents, uint32_t vertex) {
    while (parents[vertex] != vertex) {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    return vertex;
}

/* Six times the signed volume between the triangle and the apex. */
static double volume_under(const GltfTriangle *triangle, const float *apex) {
    double m[3][3];
    for (size_t i = 0; i < 9; i++) {
        m[i / 3][i % 3] = (double)triangle->corner[i / 3][i % 3] - apex[i % 3];
    }
    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) -
           m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
           m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
}

/* A sheet with a face on each side has no volume but for rounding, and shows no back either. */
static bool faces_outward(Arena *arena, const GltfTriangle *triangles, const uint32_t *vertices,
                          size_t corners) {
    uint32_t *parents = ARENA_ARRAY(arena, uint32_t, corners);
    memcpy(parents, vertices, corners * sizeof *parents);
    for (size_t i = 0; i < corners; i++) {
        uint32_t a = piece_of(parents, vertices[i]);
        uint32_t b = piece_of(parents, vertices[next_corner(i)]);
        parents[a > b ? a : b] = a > b ? b : a;
    }
    double *volumes = ARENA_ARRAY(arena, double, corners);
    for (size_t i = 0; i < corners; i += 3) {
        uint32_t piece = piece_of(parents, vertices[i]);
        double volume = volume_under(&triangles[i / 3], corner_at(triangles, piece));
        volumes[piece] += volume + 1e-9 * fabs(volume);
    }
    for (size_t i = 0; i < corners; i++) {
        if (volumes[i] < 0) {
            return false;
        }
    }
    return true;
}

bool gltf_is_solid(const GltfTriangle *triangles, size_t count) {
    Arena *arena = arena_new();
    const uint32_t *vertices = count > 0 ? weld(arena, triangles, 3 * count) : NULL;
    bool solid = vertices && edges_pair_up(arena, vertices, 3 * count) &&
                 faces_outward(arena, triangles, vertices, 3 * count);
    arena_free(arena);
    return solid;
}
