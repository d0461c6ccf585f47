#pragma once

// Which of the stored replays to offer: as the ghost, to watch, or at the top of a list.

#include "save/store/store.h"

/// The fastest or furthest replay that holds a record of this level, or 0. One from today's physics and level comes
/// before any other, and then one on the vehicles that `content` stands for, unless that is 0. A custom level has no
/// name, and is known by its `content`.
Id best_runs_of_level(const Save *save, const char *level, Hash content);

/// The best finished run on a custom level: the player's own, or else one that was sent to them. NULL if none.
const ReplayEntry *best_runs_on_track(const Save *save, Hash content, bool own);

/// The built-in level, or today's `daily` course, that the player finished last. "" if there is none.
const char *best_runs_latest_level(const Save *save, const char *daily);
