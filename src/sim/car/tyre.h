#pragma once

#include "sim/car/car_state.h"

/// All that decides one tyre's force. "Along" is the way that it rolls, and "across" is to its right.
typedef struct {
    float speed_along, speed_across; // m/s over the ground
    float most_along, most_across;   // N: the half axes of its friction ellipse
    float drive;                     // N, forward
    float brake;                     // N, against its rolling
    float peak_slip;                 // the tangent of the slip angle at which it grips most
    float sliding_grip;              // the share of that peak which is left in a full slide
    float along_share;               // of its grip that braking or drive may keep when cornering wants it all
    float stopping;                  // N for each m/s that would stop its share of the car within a substep
    float seconds;
} TyreInput;

typedef struct {
    float along, across; // N
    float slip;          // 0 when it grips, up to 1 in a full skid
} TyreForce;

/// The share of its grip that a tyre gives at a multiple of its peak slip: a parabola up to 1, then a slow fall.
static inline float tyre_curve(float slip, float sliding_grip)
{
    return slip < 1 ? slip * (2 - slip) : lerp(1, sliding_grip, lesser((slip - 1) / 3, 1));
}

TyreForce tyre_force(const TyreInput *tyre, Stretch *stretch);
