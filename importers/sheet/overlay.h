#ifndef CANILOAD_SHEET_OVERLAY_H
#define CANILOAD_SHEET_OVERLAY_H

/* The lines that are drawn with a view, in its own pixels. */

#include <cairo.h>

#include "sheet/camera.h"

/* In metres. */
double overlay_grid_step(const Camera *camera);
void overlay_grid(cairo_t *cairo, const Camera *camera, const CameraView *view);
/* X, Y and Z from the origin, in red, green and blue. */
void overlay_axes(cairo_t *cairo, const Camera *camera, const CameraView *view);
/* The silhouette of the hull. */
void overlay_outline(cairo_t *cairo, const CameraView *view, const Hull *hull);

#endif
