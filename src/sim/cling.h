#pragma once

// Corkscrews, wall rides and pipes hold a vehicle to the deck, so that at any speed they ride much as a flat road does.

#include "sim/course/course.h"
#include "sim/motion.h"

/// Whether the deck has hold of it just now.
bool cling_holds(const Course *course, const Motion *motion, TrackSpot spot);

/// Whether the deck steers through its own bends here. In a pipe that does not, a rider climbs the outside wall.
bool cling_takes_bends(const Course *course, const Station *station);

/// Carries it round with the deck, after a step from `before` with this steering.
void cling_step(const Course *course, Motion *motion, TrackSpot *spot, TrackSpot before, float steer);
