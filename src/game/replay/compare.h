#pragma once

// What a retuning did to a run's tricks.

#include "save/replay/replay.h"

enum {
    COMPARE_SLACK_TICKS = 2,                    // a trick that shifts by no more than this has not moved
    COMPARE_REACH_TICKS = 3 * TICKS_PER_SECOND, // one that shifts by more counts as lost, and another as gained
};

typedef struct {
    ReplayTrick was, now;
} MovedTrick;

/// Each list is in the order of its ticks.
typedef struct {
    ReplayTrick *lost, *gained;
    MovedTrick *moved;
    int lost_count, gained_count, moved_count;
} Comparison;

Comparison compare_tricks(Arena *arena, const Replay *was, const Replay *now);
