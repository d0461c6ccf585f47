#pragma once

#include "sim/things/scene.h"

/// `shove` is the change in its velocity, in m/s. With no health left it is destroyed, and scores.
void drone_damage(World *world, int index, int damage, Vec3 shove);

/// Sends every live drone home, and brings back those that were destroyed past a distance along the track.
void drones_reset(World *world, const Course *course, float from_distance);
void drones_step(World *world, const Course *course);
