#pragma once

// The body's shape for collisions: overlapping spheres, which slide along walls and never catch on a seam.

#include "sim/chassis/forces.h"

/// In the body's frame, in metres.
typedef struct {
    float radius;      // of each sphere
    float half_length; // to the centres of the end spheres
    float half_width;  // to the centres of the side spheres
    float height;      // of those centres
} Hull;

Hull hull_of(const ChassisSpec *spec);

/// Pushes the body out of whatever it overlaps, and takes away the speed with which it went in.
void hull_collide(Chassis *chassis, const Patch *patch, const Hull *hull);
