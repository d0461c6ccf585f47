#pragma once

#include "sim/chassis/chassis_state.h"

PLAIN_DATA_BEGIN
typedef struct {
    ChassisState chassis;
    float steer;          // -1 to 1: the driver's input, eased
    float thrust;         // -1 in reverse to 1: the pedals, eased
    float swing;          // radians by which the nose points to the right of the thrust
    float swing_rate;     // rad/s
    int32_t hop_ticks;    // since the hop began, or 0
    Flag primed;          // it has flown with action held, so it may land in a drift
    float surge;          // m/s of its speed that a boost has lent it
    float boost_span;     // s that the boost had at first
    float boost_strength; // scales the base boost
} KartState;
PLAIN_DATA_END
