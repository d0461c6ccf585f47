#pragma once

// A structure's trim is only a picture, so it must be flush with something solid or else out of reach.

#include "sim/world.h"

/// A structure with trim that is neither, where the player is now; or NULL.
const Structure *trim_within_reach(const World *world, const Course *course);
