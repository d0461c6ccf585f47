#pragma once

// The medals and the goals that a run can win on a level.

#include "save/replay/replay.h"
#include "save/tables/rows.h"

/// Bits for what a level asks beside a time. Each must be met within one run.
typedef enum {
    GOAL_SCORE = 1,  // its target score
    GOAL_COINS = 2,  // all its coins
    GOAL_CARROT = 4, // its carrot
} Goal;

extern const char *const goal_names[];

/// Adds `"targets": {score, coins, carrot}` to an object, with 0 where the level has no such goal.
void goals_write_targets(JsonWriter *json, const Course *course);

/// The Goal bits that a run met. It must be fresh from the recorder.
unsigned goals_met(const Course *course, const Replay *run);

Medal medal_for_time(const Medals *medals, int ticks);
/// The medal for a ranked run's time. It is gold at best on a garage vehicle, and bronze at best if the boss got away.
/// A run that was caught has none.
Medal medal_for_run(const Course *course, const Replay *replay, bool is_garage);
/// The medal that a run's result is worth, whoever rode it. One that is unfinished or marked has none.
Medal medal_of_result(const Course *course, const Replay *replay);
/// The lowest of a level's medals that this time has not earned.
Medal medal_to_aim_for(const Medals *medals, int ticks);
/// "bronze", "silver", "gold", "author", or "" for none.
const char *medal_name(Medal medal);
