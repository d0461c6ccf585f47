#pragma once

// The player's best times, distances, scores and sectors.

#include "content/mode.h"
#include "save/replay/replay.h"
#include "save/tables/save.h"

/// How a run compares with the records before it.
typedef struct {
    bool is_garage;                     // It was ridden on something other than plain starter vehicles.
    bool best_time, best_score;         // Of a caught run, `best_time` says that it is the furthest.
    int previous_ticks, previous_score; // The ticks are 0 if there was no record.
    int previous_distance;              // m
} RecordOutcome;

/// Compares a run on `course` with the records. If it is ranked, adds to `gains` the rows that claim them for `id`.
RecordOutcome records_claim(const Save *save, const Course *course, const Replay *replay, Id id, Save *gains);

// A level has one record for starter vehicles with no upgrades, and one for all others. In these four calls, `content`
// is the hash of the level with starter vehicles.

/// The faster of the two that stand with today's physics, or NULL.
const Record *records_best(const Save *save, const char *level, Hash content);

/// The higher of their scores, or 0.
int records_best_score(const Save *save, const char *level, Hash content);

/// The starter vehicles' own, or NULL.
const Record *records_on_starters(const Save *save, const char *level, Hash content);

/// The fastest record of this level that was set on other physics or before the level changed, or NULL.
const Record *records_outdated(const Save *save, const char *level, Hash content);

/// The furthest run on one course, in metres, or 0. In Outrun, only a day's course keeps a record of its own.
int records_distance(const Save *save, const char *level);
/// The furthest run on any of a mode's courses.
int records_distance_in_mode(const Save *save, const Mode *mode);

/// The distance that a run on this level has to pass for a new best, or 0 if there is none or its record is a time.
int records_distance_to_beat(const Save *save, const char *level, Hash content);
/// The `level` of a level's DistanceRecord.
const char *records_distance_key(const char *level, Hash content, char out[ID_TEXT_SIZE]);

/// What a replay was ridden on, as game/career/loadout.h writes it. It is "" unless the replay holds a record.
const char *records_loadout(const Save *save, Id replay);
