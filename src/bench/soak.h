#pragma once

// Rides a course at random for a long time, and watches for what must never happen.

#include "sim/world.h"

typedef struct {
    Hash hash;           // of the world every second, so that two builds can be compared
    const char *problem; // the first, or NULL
    Vec3 problem_position;
    int ticks; // ridden: those asked for, and the rest of the last episode
    int respawns_tried;
} Soak;

/// Each episode starts at a random checkpoint, mixes random controls with the casual bot's, which reach the far
/// parts of a section, and ends by asking for a respawn from wherever it has got to. It stops at the first problem.
Soak soak_course(const Course *course, uint32_t seed, int ticks);
