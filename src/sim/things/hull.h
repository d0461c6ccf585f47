#pragma once

// The shape with which any vehicle meets props, drones and hazards.

#include "sim/world.h"

enum { MAX_HULL_SPHERES = 8 };

typedef struct {
    Vec3 centres[MAX_HULL_SPHERES];
    int count;
    float radius; // m, of each
} Hull;

/// No part of any hull is further than this from its vehicle's position, in metres.
#define HULL_REACH 3.0f

Hull hull_of(const Vehicle *vehicle);

/// The first touch as the hull moves by `travel`. The hit's `distance` is the gap along its normal, which is negative
/// if they overlap already.
bool hull_meets(const Hull *hull, Vec3 travel, const Solid *solid, Hit *hit);

/// In kg.
float hull_mass(const Vehicle *vehicle, const Course *course);
