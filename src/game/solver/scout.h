#pragma once

// Looks for cuts that nobody planned, by leaving a good run at many places and in many directions.

#include "game/run/script.h"
#include "sim/world.h"

typedef struct {
    float from, to; // m along the main line
    float angle;    // degrees to the right of the track
    int saved;      // ticks by which it beats the run that it left
} Cut;

typedef struct {
    Cut *cuts; // in the order of their starts; of those that overlap, only the best
    int count;
    int tries;
    Script best; // from the start to the end of the cut that saves most, for the solver to go on from
} Scouting;

Scouting scout_cuts(Arena *arena, const Course *course, Script guide);
