#pragma once

// The engine, its automatic gearbox, and what the two pedals mean in each direction.

#include "sim/vehicle.h"

typedef struct {
    float drive; // N, forward, on asphalt
    float brake; // N
} Pedals;

/// One tick, at `speed` m/s forward. It also sets the Motion's `revs` and `load`.
Pedals engine_step(Vehicle *vehicle, const VehicleSpec *spec, Input input, float speed);
