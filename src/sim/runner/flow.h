#pragma once

// The runner's stunts: a bound keeps the combo, and a slide goes through bullets.

#include "sim/runner/stride.h"
#include "sim/world.h"

/// Whether the brake would start a slide.
bool flow_can_slide(const Vehicle *vehicle);

/// After each stride of the player's.
void flow_step(World *world, const Course *course, const Stride *stride, Input input);
