#include "sheet/solid.h"

#include <math.h>

#include "robot/outline.h"

/* The rings are odd, and the meridians half a step round, so that no direction is square to a flat
 * face, which has no one outermost point. */
enum { RINGS = 15, MERIDIANS = 32 };

static void corner_at(double point[3], const Shape *shape, int ring, int meridian) {
    double down = M_PI * ring / RINGS;
    double round = 2 * M_PI * (meridian + 0.5) / MERIDIANS;
    double across = ring % RINGS == 0 ? 0 : sin(down);
    outline_outermost(point, shape,
                      (double[]){across * cos(round) + 0.0, across * sin(round) + 0.0, cos(down)});
}

static void add_facet(Buf *stl, const double *a, const double *b, const double *c) {
    double normal[3];
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        normal[i] = (b[j] - a[j]) * (c[k] - a[k]) - (b[k] - a[k]) * (c[j] - a[j]);
    }
    double length = hypot(hypot(normal[0], normal[1]), normal[2]);
    if (length < 1e-14) {
        return;
    }
    buf_printf(stl, "facet normal %g %g %g\nouter loop\n", normal[0] / length, normal[1] / length,
               normal[2] / length);
    const double *corners[] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        buf_printf(stl, "vertex %.9g %.9g %.9g\n", corners[i][0], corners[i][1], corners[i][2]);
    }
    buf_puts(stl, "endloop\nendfacet\n");
}

Buf solid_stl(Arena *arena, const Shape *shape) {
    Buf stl = buf_new(arena);
    buf_puts(&stl, "solid primitive\n");
    for (int cell = 0; cell < RINGS * MERIDIANS; cell++) {
        double corner[4][3];
        for (int i = 0; i < 4; i++) {
            corner_at(corner[i], shape, cell / MERIDIANS + i % 2, cell % MERIDIANS + i / 2);
        }
        add_facet(&stl, corner[0], corner[1], corner[3]);
        add_facet(&stl, corner[0], corner[3], corner[2]);
    }
    buf_puts(&stl, "endsolid primitive\n");
    return stl;
}
