#pragma once

// The combo is the speed.

#include "sim/score.h"

/// Times the top speed, at a full combo.
#define FULL_PACE 1.4f

/// 1/s at which speed above the top speed fades, under rules where momentum carries.
#define MOMENTUM_FADE 0.25f

/// Times its top speed that a vehicle may go just now: exactly 1 for a rival, and where the combo is not the speed.
static inline float pace_of_vehicle(const World *world, const Course *course, const Vehicle *vehicle)
{
    if (!course->rules->combo_is_speed || vehicle->is_rival) return 1;
    return 1 + (FULL_PACE - 1) * world->score.combo / (COMBO_MAX_MULTIPLIER - 1);
}

/// Its tuning at that pace. `room` holds the result unless the pace is 1.
const VehicleSpec *paced_tuning(const World *world, const Course *course, const Vehicle *vehicle, VehicleSpec *room);

/// In m/s², in the air. Speed presses a vehicle down, or a jump's length would double between the slowest rider and the
/// fastest, and no landing would suit both.
static inline float paced_gravity(const World *world, const Course *course, const Vehicle *vehicle)
{
    return GRAVITY * sqrtf(pace_of_vehicle(world, course, vehicle));
}
