#pragma once

#include "base/maths.h"

/// From 0 to 1, fixed for each cell and seed.
float noise_cell(int x, int y, uint32_t seed);
/// Smooth hills from 0 to 1, about one to a unit.
float noise_smooth(float x, float y, uint32_t seed);
/// The same over the unit square, with this many hills each way, and joining up at its edges.
float noise_tiling(float x, float y, int across, int down, uint32_t seed);
