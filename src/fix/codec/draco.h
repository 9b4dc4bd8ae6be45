/* Draco's decoder, whose own interface is C++. */
#ifndef CANILOAD_FIX_CODEC_DRACO_H
#define CANILOAD_FIX_CODEC_DRACO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    void *mesh; /* for draco_free */
    size_t points;
    size_t faces;
} Draco;

bool draco_decode(Draco *out, const uint8_t *bytes, size_t size);
void draco_free(void *mesh);
/* Three for each face. */
void draco_corners(uint32_t *out, const Draco *draco);
/* `width` components of a glTF component type for each point. */
bool draco_attribute(void *out, const Draco *draco, uint32_t id, uint64_t type, size_t width);

#ifdef __cplusplus
}
#endif

#endif
