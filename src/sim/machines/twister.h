#pragma once

// A twister's values and its wandering, for its item, its picture and the bots.

#include "sim/machines/machines.h"

typedef struct {
    float radius, tall, lift; // m
    float speed;              // m/s
    float travel;             // m
    float seconds, phase;
} Twister;

/// The metres to the right of its place at which it stands, this long after the start of the run.
float twister_drift(const Twister *twister, float seconds);

/// The next twister that the vehicle could soon drive into, or NULL. `lane` becomes the one in which they would meet.
const Placed *twister_ahead(const World *world, const Course *course, const Vehicle *vehicle, float *lane);
