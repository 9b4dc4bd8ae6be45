/* Rotations as URDF and SDF write them: roll, pitch and yaw about the fixed X, Y and Z axes. */
#ifndef CANILOAD_ROBOT_ROTATION_H
#define CANILOAD_ROBOT_ROTATION_H

#include "gltf/matrix.h"

GltfMatrix rotation_from_rpy(const double radians[3]);
/* Of the equal ways to write it, gives one with no yaw where the pitch is a quarter turn. */
void rotation_to_rpy(double radians[3], const GltfMatrix *rotation);
/* x, y, z, w, of any length. */
GltfMatrix rotation_from_quaternion(const double quaternion[4]);
/* Of a rotation, or of a pose with its translation. */
GltfMatrix rotation_inverse(const GltfMatrix *rotation);
/* Its angle, from 0 to 180 degrees, and its axis as a unit vector. */
double rotation_angle(double axis[3], const GltfMatrix *rotation);

/* These allow a degree or so, since people write a quarter turn as 1.57. */
bool rotation_equal(const GltfMatrix *a, const GltfMatrix *b);
/* "+Z" for an axis (0 to 2) that it takes along +Z; NULL if it takes it along no axis. */
const char *rotation_direction(const GltfMatrix *rotation, int axis);
bool rotation_raises(const GltfMatrix *rotation, int axis);

#endif
