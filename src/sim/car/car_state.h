#pragma once

#include "sim/chassis/chassis_state.h"

enum { GEAR_REVERSE = -1 };

PLAIN_DATA_BEGIN
/// How far a tyre's tread is pulled from where it grips, in metres. This spring is what holds a car still on a slope.
typedef struct {
    float along, across;
} Stretch;

typedef struct {
    ChassisState chassis;
    Stretch stretches[MAX_WHEELS];
    int32_t gear;        // from 1, or GEAR_REVERSE; 0 until the first tick picks one to suit the speed
    int32_t shift_ticks; // until the drive is back in full
    int32_t halt_ticks;  // for which it has stood with the brake held
    float steer;         // -1 to 1: the driver's input, eased
    float pressing;      // the load on the tyres, in multiples of its weight
    float slide;         // 0 to 1: how far the handbrake has loosened the rear
} CarState;
PLAIN_DATA_END
