#pragma once

// The figures behind the garage's bars. Each is a physical quantity taken from the spec that the simulation rides.

#include "content/library.h"
#include "content/vehicles/upgrades.h"

typedef enum {
    RATING_SPEED,        // km/h on level asphalt, without a boost
    RATING_ACCELERATION, // m/s² from rest; a car's is at 54 km/h, where its power counts too
    RATING_GRIP,         // g in a bend, on dry asphalt
    RATING_LANDING,      // a bike's degrees of tilt that still land cleanly; on four wheels, % of critical damping
    RATING_COUNT,
} Rating;

typedef struct {
    float values[RATING_COUNT];
} Ratings;

/// Of a bike, a car or a kart with these levels of upgrade.
Ratings ratings_of(const VehicleSpec *spec, const int32_t levels[UPGRADE_COUNT]);

/// A full bar: the most that any vehicle of this kind reaches with every upgrade.
Ratings ratings_most(const Library *library, VehicleKind kind);
