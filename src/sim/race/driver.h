#pragma once

#include "sim/world.h"

/// What the driver of one rival does with the controls on this tick.
Input driver_input(World *world, const Course *course, int rival);
