#pragma once

#include "save/replay/replay.h"
#include "sim/world.h"

/// Indexed by Feat, and ended by NULL.
extern const char *const feat_names[];

typedef enum { FOOTING_AIR, FOOTING_ROAD, FOOTING_STRUCTURE, FOOTING_MOVING } Footing;

/// What the player is riding on.
Footing feats_footing(const World *world, const Course *course);

/// What is kept from tick to tick for the feats that take time. It is all zeroes at the start of a run.
typedef struct {
    int structure_ticks, moving_ticks;
    float left_at;    // m along the main line where the player last stood on it
    bool has_strayed; // far from it since then
} FeatTally;

/// Counts what the last tick achieved.
void feats_note(int32_t feats[FEAT_COUNT], FeatTally *tally, const World *world, const Course *course);
