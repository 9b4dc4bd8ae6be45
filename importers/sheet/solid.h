#ifndef CANILOAD_SHEET_SOLID_H
#define CANILOAD_SHEET_SOLID_H

/* A box, cylinder, ellipsoid or capsule as a mesh, which every adapter can load. */

#include "base/buf.h"
#include "robot/structure.h"

Buf solid_stl(Arena *arena, const Shape *shape);

#endif
