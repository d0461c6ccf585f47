#pragma once

// Crates, barrels, cones and balls. A prop that has come to rest sleeps, and costs nothing until something wakes it.

#include "sim/things/scene.h"

void prop_push(World *world, const Course *course, int index, Vec3 point, Vec3 impulse);
void props_reset(World *world, const Course *course, float from_distance);
void props_step(World *world, const Course *course);
