#pragma once

// What a finished run earns: records, medals, goals, coins and the next level.

#include "game/career/medals.h"
#include "game/career/missions.h"
#include "game/career/records.h"
#include "save/store/store.h"

/// What one run changed, for the results screen.
typedef struct {
    Id run, replay;
    int coins;          // added to the wallet
    const char *unpaid; // This is the reason why that is fewer than the run collected, or NULL.
    int64_t owed; // If the run paid for coins that two devices both spent, later runs still have this much to pay.
    Medal medal;
    bool new_medal;
    RecordOutcome records;
    unsigned new_goals;                           // Goal bits that no earlier run had met
    bool is_locked;                               // The level is still locked, so the run won no medal.
    bool can_double;                              // Its coins can still be doubled.
    int missions[ACTIVE_MISSIONS], mission_count; // the places of those that it completed
    int new_rider;                                // the place of the one that its carrot opened, or 0
} RunOutcome;

/// Files the replay of a run that the player finished on `course`, and grants what it earned. The outcome claims
/// only what was stored.
RunOutcome progress_record_run(Store *store, const Course *course, const Replay *replay);

/// The medal of a run that may have come from a file. `course` is its level, on its vehicles.
Medal progress_medal_of(const Save *save, const Course *course, const Replay *replay);

bool course_has_boss(const Course *course);

/// Pays a run's coins a second time, for a rewarded ad, and doubles `outcome->coins`.
/// False if there is nothing, or nothing more, to pay.
bool progress_double_coins(Store *store, RunOutcome *outcome);

/// The coins that the player can spend.
int64_t progress_coins(const Save *save);

/// Whether the player has yet to finish a run of any kind or skip a level, and has never had a track.
bool progress_is_newcomer(const Save *save);
