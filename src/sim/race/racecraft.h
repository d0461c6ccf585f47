#pragma once

// What the pilots of cars and karts both know: how fast the road ahead may be taken, and how to get past traffic.

#include "sim/bots/pilot.h"

/// What a vehicle can do on dry asphalt.
typedef struct {
    float cornering, braking; // m/s²
    float turn_rate;          // rad/s
    float top_speed;          // m/s
} Abilities;

/// Where a pilot should be, and how fast.
typedef struct {
    float side;  // m to the right of the centre line
    float speed; // m/s
} Aim;

/// Follows the plan's lane, but goes round whoever is in the way, or else slows down behind them. The speed is the
/// highest from which it can brake for every curve ahead, on the terrain of its own line, in this weather.
Aim racecraft_aim(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan,
                  Abilities abilities);

/// The mean curvature of the centre line from one distance ahead of the vehicle to another, in 1/m to the right.
float racecraft_curvature(const Course *course, const Vehicle *vehicle, float from, float to);

/// The grip on the deck at a station, `side` metres to the right of its centre.
Grip racecraft_grip(const Course *course, const Station *station, float side);

/// Turns round after a spin, and backs away from a wall. `reversing` is whether it is backing already. Returns false,
/// and leaves `input` alone, if the vehicle is fit to race on.
bool racecraft_recover(const Course *course, const Vehicle *vehicle, bool reversing, Input *input);
