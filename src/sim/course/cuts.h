#pragma once

// Leaving the main line. Over a sea there is no limit to how far a rider may stray, so they may come back to it
// anywhere.

#include "sim/course/builder.h"

/// Called once the track is laid.
void cuts_prepare(Builder *builder);

/// The spot of a rider who stands at `position`: `spot`, unless they have left that part of the track for another.
TrackSpot cuts_rejoin(const Course *course, TrackSpot spot, Vec3 position);

/// How much the track may guide a rider's steering: 1 on the main line, and 0 on a cut.
float cuts_guidance(const Course *course, TrackSpot spot);
