#pragma once

#include "sim/world.h"

/// Pushes apart the racers that overlap, the player among them, and reports the player's knocks. It changes only their
/// velocities, so that nobody is ever shoved through a wall.
void bump_racers(World *world, const Course *course);
