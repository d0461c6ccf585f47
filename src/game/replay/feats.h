#pragma once

#include "save/replay/replay.h"
#include "sim/world.h"

/// Indexed by Feat, and ended by NULL.
extern const char *const feat_names[];

/// Counts what the last tick achieved.
void feats_note(int32_t feats[FEAT_COUNT], const World *world);
