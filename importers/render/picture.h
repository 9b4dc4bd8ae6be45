/* PNG files: the images of fixtures, and frames. */
#ifndef CANILOAD_RENDER_PICTURE_H
#define CANILOAD_RENDER_PICTURE_H

#include <stdint.h>

#include "base/buf.h"
#include "base/json.h"

/* A square of RGB pixels, top row first. */
typedef struct {
    const uint8_t *rgb; /* NULL where nothing was drawn */
    size_t size;
} Frame;

/* The same, of any shape. */
typedef struct {
    const uint8_t *rgb;
    size_t width;
    size_t height;
} Picture;

/* Encodes an image of a fixture from its "pixels", "cell" and "png". */
bool picture_from_description(Buf *out, Arena *arena, const cJSON *image, Error *error);

NEVER_NULL Buf *picture_from_frame(Arena *arena, const Frame *frame);
/* Outside the cache, it replaces only a picture that was written so. */
bool picture_write(Arena *arena, const Picture *picture, const char *path, bool cached,
                   Error *error);
/* Takes any square PNG of up to 1,024 pixels a side. */
bool picture_to_frame(Frame *out, Arena *arena, const void *png, size_t size, Error *error);

#endif
