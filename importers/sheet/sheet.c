#include "sheet/sheet.h"

#include <string.h>

#include "base/utf8.h"
#include "sheet/overlay.h"

enum {
    GAP = 6,
    HEAD = 34,
    LABEL = 44,
    PITCH = CAMERA_PIXELS + GAP,
    WIDTH = GAP + CAMERA_VIEWS * PITCH
};

static void put_text(Arena *arena, cairo_t *cairo, const char *text, bool bold) {
    cairo_select_font_face(cairo, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_show_text(cairo, utf8_escape_invalid(arena, text));
}

static uint32_t packed(const uint8_t *rgb) {
    return 0xFF000000U | (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
}

/* The frame without its background, so that the grid lies behind the model. */
static void paint_model(Arena *arena, cairo_t *cairo, const uint8_t *rgb,
                        const uint8_t *background) {
    size_t count = (size_t)CAMERA_PIXELS * CAMERA_PIXELS;
    uint32_t *pixels = ARENA_ARRAY(arena, uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        pixels[i] = memcmp(rgb + 3 * i, background, 3) == 0 ? 0 : packed(rgb + 3 * i);
    }
    cairo_surface_t *image =
        cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_ARGB32,
                                            CAMERA_PIXELS, CAMERA_PIXELS, CAMERA_PIXELS * 4);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(image);
}

static void draw_view(Arena *arena, cairo_t *cairo, const Camera *camera, const SheetRow *row,
                      size_t index) {
    static const uint8_t blank[3] = {70, 70, 70};
    const CameraView *view = &camera->views[index];
    const uint8_t *rgb =
        row->frames.rgb ? row->frames.rgb + index * CAMERA_PIXELS * CAMERA_PIXELS * 3 : NULL;
    const uint8_t *background = rgb ? rgb : blank;
    cairo_rectangle(cairo, 0, 0, CAMERA_PIXELS, CAMERA_PIXELS);
    cairo_clip(cairo);
    cairo_set_source_rgb(cairo, background[0] / 255.0, background[1] / 255.0,
                         background[2] / 255.0);
    cairo_paint(cairo);
    overlay_grid(cairo, camera, view);
    if (rgb) {
        paint_model(arena, cairo, rgb, background);
    }
    for (size_t i = 0; i < row->collisions.count; i++) {
        overlay_outline(cairo, view, row->collisions.at[i]);
    }
    overlay_axes(cairo, camera, view);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_move_to(cairo, 8, 20);
    put_text(arena, cairo, view->name, false);
}

static void draw_row(Arena *arena, cairo_t *cairo, const Camera *camera, const SheetRow *row) {
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_move_to(cairo, GAP, 18);
    put_text(arena, cairo, row->title, true);
    if (row->fault) {
        cairo_set_source_rgb(cairo, 0.75, 0, 0);
        cairo_rel_move_to(cairo, 12, 0);
        put_text(arena, cairo, row->fault, true);
    }
    cairo_set_source_rgb(cairo, 0.25, 0.25, 0.25);
    cairo_move_to(cairo, GAP, 37);
    put_text(arena, cairo, row->versions, false);
    for (size_t i = 0; i < CAMERA_VIEWS; i++) {
        cairo_save(cairo);
        cairo_translate(cairo, (double)(GAP + i * PITCH), LABEL);
        draw_view(arena, cairo, camera, row, i);
        cairo_restore(cairo);
    }
}

Picture sheet_draw(Arena *arena, const char *title, const Camera *camera, const SheetRows *rows) {
    size_t height = HEAD + rows->count * (LABEL + PITCH);
    uint32_t *pixels = ARENA_ARRAY(arena, uint32_t, WIDTH * height);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_RGB24, WIDTH, (int)height, WIDTH * 4);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_set_font_size(cairo, 15);
    cairo_move_to(cairo, GAP, 22);
    put_text(arena, cairo, title, true);
    put_text(arena, cairo,
             arena_printf(arena,
                          "    Z is up. The grid is %g m. Collision shapes are outlined in orange.",
                          overlay_grid_step(camera)),
             false);
    cairo_translate(cairo, 0, HEAD);
    for (size_t i = 0; i < rows->count; i++) {
        draw_row(arena, cairo, camera, &rows->at[i]);
        cairo_translate(cairo, 0, LABEL + PITCH);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    uint8_t *rgb = arena_alloc(arena, WIDTH * height, 3);
    for (size_t i = 0; i < WIDTH * height * 3; i++) {
        rgb[i] = (uint8_t)(pixels[i / 3] >> (16 - 8 * (i % 3)));
    }
    return (Picture){rgb, WIDTH, height};
}
