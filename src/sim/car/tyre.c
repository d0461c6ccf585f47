#include "sim/car/tyre.h"

/// A slip angle is sideways speed over forward speed, which has no limit as the car stops. Below this speed the tyre
/// acts as a damper on the stretch of its tread.
static const float SLOWEST_SLIP_SPEED = 5; // m/s
static const float STRETCH_RATE = 10;      // 1/s: the speed that a metre of stretch counts as
static const float RELAXATION = 6;         // 1/m: how fast rolling lets the stretch go
static const float LEAST_GRIP = 1e-3f;     // N

/// The brake holds the tyre still if it can, and otherwise drags with all its force.
static float force_along(const TyreInput *tyre, Stretch *stretch)
{
    float most = lesser(tyre->brake, tyre->most_along + fabsf(tyre->drive));
    float holding = -tyre->stopping * (tyre->speed_along + STRETCH_RATE * stretch->along) - tyre->drive;
    stretch->along = fabsf(holding) < most ? stretch->along + tyre->speed_along * tyre->seconds : 0;
    return tyre->drive + clamp(holding, -tyre->brake, tyre->brake);
}

TyreForce tyre_force(const TyreInput *tyre, Stretch *stretch)
{
    float rolling = fabsf(tyre->speed_along);
    float most_stretch = tyre->peak_slip * SLOWEST_SLIP_SPEED / STRETCH_RATE;
    float stretched =
        (stretch->across + tyre->speed_across * tyre->seconds) / (1 + RELAXATION * rolling * tyre->seconds);
    stretch->across = clamp(stretched, -most_stretch, most_stretch);
    float sliding = tyre->speed_across + STRETCH_RATE * stretch->across;
    float slip = fabsf(sliding) / (greater(rolling, SLOWEST_SLIP_SPEED) * tyre->peak_slip);

    // Both are shares of the friction ellipse. The brakes and the drive ease off, as anti-lock brakes and traction
    // control would, but only so far: past that it is cornering that gives way.
    float across = tyre_curve(slip, tyre->sliding_grip);
    float wanted = force_along(tyre, stretch) / greater(tyre->most_along, LEAST_GRIP);
    float along = lesser(fabsf(wanted), greater(sqrtf(greater(1 - across * across, 0)), tyre->along_share));
    across = lesser(across, sqrtf(greater(1 - along * along, 0)));

    float skid = greater(share_between(slip, 0.8f, 2.5f), 0.6f * share_between(fabsf(wanted), 0.8f, 1.4f));
    return (TyreForce){
        .along = copysignf(along * tyre->most_along, wanted),
        .across = -copysignf(lesser(across * tyre->most_across, tyre->stopping * fabsf(sliding)), sliding),
        .slip = skid * share_between(rolling + fabsf(tyre->speed_across), 0.5f, 3),
    };
}
