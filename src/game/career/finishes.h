#pragma once

// The levels that the player has finished, with the best medal and the goals won on each.

#include "save/tables/save.h"

bool finishes_has(const Save *save, const char *level);
Medal finishes_medal(const Save *save, const char *level);
/// The Goal bits of game/career/medals.h that the player has met.
unsigned finishes_goals(const Save *save, const char *level);
