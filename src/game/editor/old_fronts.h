#pragma once

// Puts right what release 2 stored for custom levels with a final front, where it took being caught for a finish.

#include "save/store/store.h"

/// Finds out how each such run in the library ended. The player's own then claim their records afresh, and an author
/// time that a caught run set goes to the fastest true finish, or is cleared. Each run is dealt with once, so this is
/// quick when there is nothing to do. Returns whether it changed anything.
bool old_fronts_repair(Store *store);
