#pragma once

// The store in a desktop folder.

#include "save/store/commit.h"

/// $HAILRIDER_HOME, or else a folder in the user's data folder. NULL if the environment names neither.
const char *home_folder(void);

/// Commits a store on the folder `root` under that folder's lock, and confirms it. It waits up to `patience`
/// milliseconds for another process to let go. Sets `notices` to Notice bits.
bool home_sync(Store *store, const char *root, int patience, unsigned *notices, Error *error);

/// A host on home_folder.
StoreHost home_host(void (*on_change)(Store *store));

/// home_sync on home_folder, with any notices put into words on standard error.
bool home_sync_and_report(Store *store, Error *error);
