#pragma once

// The replays that a save keeps, and the rule by which the others roll over.

#include "save/replay/replay.h"
#include "save/tables/save.h"

/// How many replays are kept besides those that are pinned or hold a record.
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

/// NULL if the save does not list it.
const ReplayEntry *replay_list_find(const Save *save, Id replay);

bool replay_list_holds_best_time(const Save *save, Id replay);
bool replay_list_holds_best_score(const Save *save, Id replay);

/// When it was added or last unpinned.
Stamp replay_list_last_use(const ReplayEntry *entry);

/// Removes the least recent of the replays that are neither pinned nor hold a record, down to RECENT_REPLAYS.
void replay_list_roll_over(Save *save);
