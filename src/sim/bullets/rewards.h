#pragma once

// Bullets turned into score.

#include "sim/world.h"

/// Scores and reports this many bullets, if there are any.
void storm_reward(World *world, EventType type, int bullets, int points_each, float combo_each, Vec3 position);

/// Turns the bullets within a sphere into coins and score.
void storm_sweep(World *world, const Course *course, Vec3 centre, float radius);
