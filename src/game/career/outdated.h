#pragma once

// Whether a stored run is of a level as it is today. Levels are told apart by their content hash with starter vehicles.

#include "save/replay/replay.h"
#include "save/tables/rows.h"

/// The content hash of a run's level with starter vehicles. If it does not open with them, the run's own hash stands
/// in.
Hash replay_starter_content(const Replay *replay);

/// Whether a replay was recorded on other physics, or on a built-in level that has since changed or gone. The first
/// call for a level loads it. Until its file is fetched, a level is not known to have changed.
bool replay_is_outdated(const ReplayEntry *entry);

/// Equal for runs on one level and one version of the rules, whatever they were ridden on. A custom level is the same
/// under any name and medals.
Hash replay_course_key(const Replay *replay);
