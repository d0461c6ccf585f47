#pragma once

// The runner's hitscan laser. It fires straight ahead, unless a drone, a turret or a target is in view within its cone.

#include "sim/things/scene.h"

/// m above the feet.
#define LASER_HEIGHT 1.15f

/// Whether a shot now would find a drone, a turret or a target that is near enough to be in view.
bool laser_has_target(const Scene *scene, const Vehicle *vehicle);

/// Fires if it has reloaded.
void laser_fire(World *world, const Course *course, Vehicle *vehicle);
