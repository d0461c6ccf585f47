#pragma once

// The shape with which any vehicle meets props, drones and hazards.

#include "sim/world.h"

enum { MAX_SHELL_SPHERES = 8 };

typedef struct {
    Vec3 centres[MAX_SHELL_SPHERES];
    int count;
    float radius; // m, of each
} Shell;

/// No part of any shell is further than this from its vehicle's position, in metres.
#define SHELL_REACH 3.0f

Shell shell_of(const Vehicle *vehicle);

/// How far this vehicle's shell extends from its position. It is quicker than shell_of.
float shell_reach(const Vehicle *vehicle);

/// The first touch as the shell moves by `travel`. The hit's `distance` is the gap along its normal, which is negative
/// if they overlap already.
bool shell_meets(const Shell *shell, Vec3 travel, const Solid *solid, Hit *hit);

/// In kg.
float shell_mass(const Vehicle *vehicle, const Course *course);
