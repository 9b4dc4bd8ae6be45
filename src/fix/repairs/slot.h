/* A material's slots, which glTF calls texture infos, and the images in them. Each function takes
 * NULL for an empty slot. */
#ifndef CANILOAD_FIX_REPAIRS_SLOT_H
#define CANILOAD_FIX_REPAIRS_SLOT_H

#include "fix/codec/pixels.h"
#include "fix/repairs/job.h"

#define PBR "pbrMetallicRoughness"

AssetItems slots_of(Arena *arena, cJSON *material);
cJSON *slot_base_color(const cJSON *material);
void material_base_color(double out[4], const cJSON *material);
void material_set_base_color(cJSON *material, const double color[4]);

cJSON *slot_texture(const Asset *asset, const cJSON *slot);
size_t slot_uv_set(const cJSON *slot);
/* Whether a point of the surface lies at the same place in both images. */
bool slots_align(const Asset *asset, const cJSON *one, const cJSON *other);

GltfSource image_source(Asset *asset, const cJSON *image);
/* Puts these bytes in its place, inside the file. */
void image_set(Asset *asset, cJSON *image, GltfSource bytes, const char *format);
void image_set_pixels(Asset *asset, cJSON *image, const Pixels *pixels);
/* Each gives NULL, or why it cannot be decoded. An empty slot gives one white pixel. */
const char *image_pixels(Pixels *out, Arena *arena, Asset *asset, const cJSON *image);
const char *slot_pixels(Pixels *out, Arena *arena, Asset *asset, const cJSON *slot);
/* Gives the slot a new texture with the old one's sampler. `name` is for a slot that had no image.
 */
void slot_set_pixels(Job *job, cJSON *slot, const Pixels *pixels, const char *name);

/* The pixel of `from` that lies where pixel `index` of `in` does. */
const uint8_t *pixels_under(const Pixels *from, const Pixels *in, size_t index);
/* A white image as fine as both. It has no pixels if that would pass the limit. */
Pixels pixels_covering(Arena *arena, const Pixels *one, const Pixels *other);

#endif
