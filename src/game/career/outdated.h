#pragma once

// Whether a stored run is of a level as it is today. Levels are told apart by their content hash with starter vehicles.

#include "save/replay/replay.h"
#include "save/tables/rows.h"

/// The content hash of a setup's level with starter vehicles, or 0 if it does not open.
Hash starter_content_of(const Setup *setup);

/// Whether a replay was recorded on other physics, or on a built-in level that has since changed or gone. The first
/// call for a level loads it.
bool replay_is_outdated(const ReplayEntry *entry);
