#pragma once

// How the boldest bots fly, under rules where levelling waits: as many turns as there is time for, let go so as to land
// perfectly.

#include "sim/bots/pilot.h"

/// Bits of a plan's `move`. With none, it does whichever trick is freshest, and a pose if there is time left.
typedef enum {
    ROUTINE_OTHER_TRICK = 1, // the second freshest
    ROUTINE_THIRD_TRICK = 2,
    ROUTINE_POSE_THROUGHOUT = 4,
    ROUTINE_NO_POSE = 8,
    ROUTINE_TURN_FEWER = 16,
    ROUTINE_LIMIT = 32,
} Routine;

/// The player's controls for one tick in the air. `steer` is what would hold the lane.
Input routine_on_bike(const World *world, const BikeSpec *spec, const Plan *plan, float steer);
/// The same for a car or a kart, which changes `input` only if the vehicle is the player in the air.
Input routine_on_wheels(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan,
                        Input input);
