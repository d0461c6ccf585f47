#pragma once

// What a finished run earns: records, medals, goals, coins and the next level.

#include "game/career/missions.h"
#include "game/career/outrun.h"
#include "save/store/store.h"
#include "sim/course/course.h"

enum { LEVELS_IN_A_WORLD = 8 };

/// Bits for what a level asks beside a time. Each must be met within one run.
typedef enum {
    GOAL_SCORE = 1, // its target score
    GOAL_COINS = 2, // all its coins
} Goal;

extern const char *const goal_names[];

/// Adds `"targets": {score, coins}` to an object, with 0 where the level has no such goal.
void goals_write_targets(JsonWriter *json, const Course *course);

/// What one run changed, for the results screen.
typedef struct {
    Id run, replay;
    int coins; // added to the wallet
    Medal medal;
    bool new_medal, best_time, best_score;
    unsigned new_goals;                           // Goal bits that no earlier run had met
    int previous_ticks, previous_score;           // the record before this run; the ticks are 0 if there was none
    char unlocked[NAME_SIZE];                     // the campaign level that this run opened, or empty
    bool is_locked;                               // the level is, so the run won no medal
    bool can_double;                              // its coins can still be doubled
    int previous_distance;                        // m: the furthest in Outrun before it
    int missions[ACTIVE_MISSIONS], mission_count; // that it completed
} RunOutcome;

/// Files the replay of a run that the player finished on `course`, and grants what it earned.
RunOutcome progress_record_run(Store *store, const Course *course, const Replay *replay);

/// Pays a run's coins a second time, for a rewarded ad, and doubles `outcome->coins`.
/// False if there is nothing, or nothing more, to pay.
bool progress_double_coins(Store *store, RunOutcome *outcome);

/// The coins that the player can spend.
int64_t progress_coins(const Save *save);

/// The first campaign level is open, and finishing or skipping one opens the next.
bool progress_is_unlocked(const Save *save, const char *level);
bool progress_is_finished(const Save *save, const char *level);
Medal progress_medal(const Save *save, const char *level);
/// The Goal bits that the player has met.
unsigned progress_goals(const Save *save, const char *level);

/// Counted from 1, or 0 for a level outside the campaign.
int progress_world(const char *level);
/// The campaign level after this one if it is open, or else "". Returns `out`.
const char *progress_next_level(const Save *save, const char *level, char out[NAME_SIZE]);
bool progress_is_last_level(const char *level);
/// The first campaign level that is open and neither finished nor skipped, or else the last. Returns `out`.
const char *progress_suggested_level(const Save *save, char out[NAME_SIZE]);

bool progress_is_skipped(const Save *save, const char *level);
/// Whether this level is all that bars the way to the next, and its world's one skip is unused.
bool progress_can_skip(const Save *save, const char *level);
/// Opens the next level. False, and nothing changes, unless progress_can_skip.
bool progress_skip(Store *store, const char *level);

// A level has one record for starter vehicles with no upgrades, and one for all others. In these four calls, `content`
// is the hash of the level with starter vehicles.

/// The faster of the two that stand with today's physics, or NULL.
const Record *progress_record(const Save *save, const char *level, Hash content);

/// The higher of their scores, or 0.
int progress_best_score(const Save *save, const char *level, Hash content);

/// The starter vehicles' own, or NULL.
const Record *progress_starter_record(const Save *save, const char *level, Hash content);

/// The fastest record of this level that was set on other physics or before the level changed, or NULL.
const Record *progress_old_record(const Save *save, const char *level, Hash content);

/// Whether a replay was recorded on other physics, or on a built-in level that has since changed or gone. The first
/// call for a level loads it.
bool progress_is_outdated(const ReplayEntry *entry);

Medal medal_for_time(const Medals *medals, int ticks);
/// The lowest of a level's medals that this time has not earned.
Medal medal_to_aim_for(const Medals *medals, int ticks);
/// "bronze", "silver", "gold", "author", or "" for none.
const char *medal_name(Medal medal);

/// The furthest run in Outrun, in metres: on one day's course, or with OUTRUN_RECORD on any.
int progress_distance(const Save *save, const char *level);
