#pragma once

#include "sim/world.h"

/// Moves the props that are awake by one tick, against each other, the course and the vehicles.
void props_collide(World *world, const Course *course);
