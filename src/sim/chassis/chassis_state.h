#pragma once

#include "sim/course/surface.h"
#include "sim/motion.h"

/// Rivals look their terrain up once in this many ticks.
enum { LOOKUP_PERIOD = 3 };

PLAIN_DATA_BEGIN
/// One wheel's share of a chassis. What the renderer needs is in the Motion's Wheel.
typedef struct {
    Grip grip;   // what the tyre has now
    Grip ground; // what the ground under it offers, which `grip` follows
    float abrasion;
    float wear; // 0 when new, to 1
} Corner;

/// What cars and karts have in common.
typedef struct {
    Corner corners[MAX_WHEELS];
    Vec3 ground_velocity;  // of what it last stood on
    int32_t lookup_turn;   // 0 looks terrain up on every tick; 1 to LOOKUP_PERIOD, only on that tick of each period
    int32_t air_ticks;     // since a wheel last touched
    int32_t blocked_ticks; // above 0 for a while after it was stopped by a wall
    int32_t toppled_ticks; // spent lying on its side or roof
    int32_t drift_ticks;   // since the drift began
    float drift_side;      // 1 in a drift to the right, -1 to the left, or else 0
} ChassisState;
PLAIN_DATA_END

/// The tyres' mean wear, from 0 to 1.
static inline float chassis_wear(const ChassisState *state)
{
    float sum = 0;
    for (int i = 0; i < MAX_WHEELS; i++) sum += state->corners[i].wear;
    return sum / MAX_WHEELS;
}
