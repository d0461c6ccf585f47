#pragma once

#include "content/level.h"
#include "sim/vehicle.h"

PLAIN_DATA_BEGIN
/// Whoever is at the wheel of one rival.
typedef struct {
    float skill;         // 0 to 1
    float lane;          // -1 (the left edge) to 1: where they mean to be
    Flag flat_out;       // a jump or a loop is near
    float furthest;      // m along the track, since they were last put back on it
    int32_t stuck_ticks; // since that grew
    int32_t finish_tick; // 0 until they finish
    int32_t position;    // from 1
} RivalDriver;

/// The rivals, and who leads.
typedef struct {
    int32_t rival_count;
    int32_t position; // the player's, from 1; it is fixed once they finish
    RivalDriver drivers[LEVEL_MAX_RIVALS];
    Vehicle rivals[LEVEL_MAX_RIVALS]; // last, since only the first `rival_count` are in use
} Race;
PLAIN_DATA_END
