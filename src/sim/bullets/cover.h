#pragma once

// Props and platforms move, so bullets can't look ahead to them as they do to the track. Those near the player, where
// cover matters and can be seen, are tested on every tick.

#include "sim/world.h"

/// Removes the bullets whose next step would strike one, and returns how many there were.
int cover_stop_bullets(World *world, const Course *course);
