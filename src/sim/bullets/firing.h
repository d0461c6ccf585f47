#pragma once

// The timeline of a pattern, as a turret or the boss plays it.

#include "sim/bullets/volley.h"

/// Starts a timeline, with its warning.
Firing firing_start(World *world, int emitter, const Pattern *pattern, Vec3 muzzle);
void firing_step(World *world, const Course *course, Firing *firing, const Weapon *weapon, const Gun *gun);
