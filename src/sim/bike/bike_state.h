#pragma once

#include "sim/course/surface.h"

/// Where a bike in the air will come down, and how.
typedef enum { OUTLOOK_CLEAN, OUTLOOK_ROUGH, OUTLOOK_CRASH, OUTLOOK_NO_GROUND } Outlook;

PLAIN_DATA_BEGIN
typedef struct {
    Vec3 point, normal;
    float seconds;   // until touchdown
    int32_t outlook; // Outlook: how it would end at the bike's present angle
} Landing;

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
