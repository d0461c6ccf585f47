#pragma once

#include "sim/course/surface.h"
#include "sim/motion.h"

PLAIN_DATA_BEGIN
typedef struct {
    Grip grip;
    Landing landing; // while in the air
    int32_t air_ticks;
    int32_t stance_ticks; // in the present wheelie or stoppie
    int32_t air_lean;     // the last lean held in this jump: -1 back, 1 forward
    int32_t reversals;    // of that lean, in this jump
    Flag scraping;        // against a wall, on the last tick
} BikeState;
PLAIN_DATA_END
