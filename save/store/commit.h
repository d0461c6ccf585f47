#pragma once

// The platform's side of a Store: storing its operations. Under a lock, and with the files up to date:
//
//     CommitResult result = store_commit(store, &error);
//     ...make the files durable...
//     store_confirm(store);
//
// If any step fails, leave out the rest and start again later. Nothing is applied twice.

#include "save/store/operation.h"
#include "save/store/store.h"

typedef enum {
    COMMIT_UNCHANGED, // the files already held everything
    COMMIT_WRITTEN,
    COMMIT_FAILED,
    COMMIT_NEWER, // a later version of the game wrote the save, so nothing was touched
} CommitResult;

/// Reads the files, recovers from any damage, applies the waiting operations and writes. The files are sound after
/// every single step. The view takes in what was read, even if writing fails. The last two results fill in `error`.
CommitResult store_commit(Store *store, Error *error);

/// The paths that the last commit wrote or removed.
Listing store_touched(const Store *store);

/// Says that none of the last commit was stored. Leave it out if that is not certain.
void store_abandon(Store *store);

/// Says that the last commit is durable, so its operations are done. Returns Notice bits.
unsigned store_confirm(Store *store);
