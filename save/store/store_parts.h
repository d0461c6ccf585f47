#pragma once

// The inside of a Store, for the files that implement it.

#include "save/store/operation.h"
#include "save/store/store.h"

/// A ScoreFile with memory of its own.
typedef struct {
    Arena arena;
    ScoreFile score;
} ScoreCopy;

struct Store {
    Arena arena;
    StoreHost host;
    uint64_t ids_made;
    Operation *waiting; // oldest first
    ScoreCopy stored;   // what the files last held
    Hash stored_text;   // of the score.json that this store wrote last, if nothing has failed since; or else 0
    ScoreCopy view;
    Hash digest; // of the view, or 0 until it is asked for

    // The last commit, until it is confirmed.
    bool committed;
    ScoreCopy written;
    Hash written_text;
    int written_operations;
    Arena touched_arena;
    Listing touched;
    unsigned notices;
};

/// Makes `copy` a copy of `score`, which may be its own.
void score_copy_set(ScoreCopy *copy, const ScoreFile *score);

Id store_make_id(Store *store);

void store_drop_oldest(Store *store);

/// Takes over an operation, shows it in the view and tells the host.
void store_queue(Store *store, Operation *operation);

/// The same for a change to one row of a table. It replaces a waiting change to that row, so that dragging a slider
/// while storage is down queues one operation and not hundreds.
void store_queue_edit(Store *store, Operation *edit, TableName table);

/// The time, or just after `earlier` if the clock is behind that: a change must outrank what it replaces.
Stamp store_stamp_after(const Store *store, Stamp earlier);

/// Builds the view again from `stored` and the waiting operations.
void store_refresh_view(Store *store);

/// An operation that files one replay as the most recent. Unless it is the player's `own`, it is kept for good.
Operation *store_filing(Store *store, const Replay *replay, const char *text, bool own);

/// The text of a replay or a track that a waiting operation carries, or NULL.
const char *store_waiting_file(const Store *store, Id file);

/// The text of a file, or NULL if it is gone, unreadable or not the text that was filed.
const char *store_read_file(const Store *store, Arena *arena, const char *path, Id hash);
const char *store_read_replay(const Store *store, Arena *arena, Id replay);
