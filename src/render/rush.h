#pragma once

// How fast a ride feels. The camera, the streaks of wind, the rider's tuck and the speed on the HUD all follow it.

#include "sim/world.h"

/// From 0 at a vehicle's own top speed to 1 at 60% over it. A car, which seldom reaches its own, is judged as a bike
/// is, from 108 km/h. It is always 0 on foot.
static inline float rush_of_motion(const Course *course, const Motion *motion)
{
    if (motion->kind == VEHICLE_RUNNER) return 0;
    float usual = lesser(course->vehicles[motion->kind].top_speed, 30);
    return share_between(vec_length(motion->velocity), usual, 1.6f * usual);
}
