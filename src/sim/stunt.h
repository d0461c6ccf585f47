#pragma once

#include "sim/world.h"

/// A trick that was landed, or a drift that was released.
typedef struct {
    Trick trick;
    int points, count; // `count` is as in EVENT_TRICK
    float combo;
    float boost; // seconds, or 0
    float power; // of the shockwave, or 0
} Stunt;

/// Scores it, reports it, boosts, and sends out the shockwave.
void score_stunt(World *world, const Course *course, Stunt stunt);
