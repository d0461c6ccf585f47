#pragma once

// The order of the campaign's levels, and which levels of any mode are open to the player.

#include "save/store/store.h"

enum { LEVELS_IN_A_WORLD = 8 };

/// The first campaign level is open, and finishing or skipping one opens the next. Other modes say what opens them.
bool campaign_is_unlocked(const Save *save, const char *level);

/// Writes the id of a world's level. Worlds are counted from 1, and their levels from 0.
void campaign_level_id(int world, int index, char level[NAME_SIZE]);
/// Counted from 1, or 0 for a level outside the campaign.
int campaign_world(const char *level);
/// The campaign level after this one if it is open, or else "". Returns `out`.
const char *campaign_next_level(const Save *save, const char *level, char out[NAME_SIZE]);
bool campaign_is_last_level(const char *level);
/// The first campaign level that is open and neither finished nor skipped, or else the last. Returns `out`.
const char *campaign_suggested_level(const Save *save, char out[NAME_SIZE]);

bool campaign_is_skipped(const Save *save, const char *level);
/// Whether this level is all that bars the way to the next, and its world's one skip is unused.
bool campaign_can_skip(const Save *save, const char *level);
/// Opens the next level. False, and nothing changes, unless campaign_can_skip.
bool campaign_skip(Store *store, const char *level);
