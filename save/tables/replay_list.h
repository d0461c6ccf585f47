#pragma once

// The replays that a save keeps, and the rule by which the others roll over.

#include "save/replay/replay.h"
#include "save/tables/id_set.h"
#include "save/tables/save.h"

/// How many of the replays that can roll over are kept.
enum { RECENT_REPLAYS = 50 };

enum { REPLAY_PATH_SIZE = sizeof "replays/0123456789abcdef.json" };

/// The id under which a replay's text is filed.
Id replay_list_id(const char *text);

/// Writes the path of a replay's file, and returns `out`.
const char *replay_list_path(Id replay, char out[REPLAY_PATH_SIZE]);
/// The reverse, for the part after "replays/". False if no replay's file has such a name.
bool replay_list_id_of_name(const char *name, Id *replay);

/// A row for a replay, with no name, pin or date. Its strings are the replay's.
ReplayEntry replay_list_describe(const Replay *replay, Id id);

Chase replay_list_chase(const RunResult *result);
/// As much of a listed run's result as result_compare needs.
RunResult replay_list_result(const ReplayEntry *entry);

/// NULL if the save does not list it, even in the bin.
const ReplayEntry *replay_list_find(const Save *save, Id replay);

/// The replays that hold a record. `runs` are the fastest, or the furthest where distance ranks.
typedef struct {
    IdSet runs, scores;
} RecordHolders;

RecordHolders replay_list_holders(Arena *arena, const Save *save);

/// Only a run of the player's own does, and only while it has no name, pin or record.
bool replay_list_can_roll_over(const ReplayEntry *entry, const RecordHolders *holders);

/// Orders replays as they were added, whatever the clock said at the time.
static inline Stamp replay_list_order(const ReplayEntry *entry)
{
    return entry->filed > entry->added ? entry->filed : entry->added;
}

/// When it was added, or last named, unpinned or restored.
Stamp replay_list_last_use(const ReplayEntry *entry);

/// Removes the least recent of the replays that can roll over, down to RECENT_REPLAYS.
void replay_list_roll_over(Save *save);

/// Removes those of these replays that are in the bin, and notes that they were deleted.
void replay_list_empty_bin(Save *save, const IdSet *replays);
