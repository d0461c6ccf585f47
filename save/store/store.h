#pragma once

// The player's progress, and the changes to it that are not yet safely stored.
//
// Each function that changes something queues an operation, which store_view shows at once. Storing is a separate step
// (see save/store/commit.h) that the platform takes whenever it is told of a change, and repeats until it succeeds.

#include "save/store/host.h"
#include "save/tables/replay_list.h"
#include "save/tables/score_file.h"

Store *store_new(StoreHost host);
void store_free(Store *store);

/// This player's store: the browser's, or on a desktop the one in the data folder. The first call opens it. It never
/// fails: without storage it works in memory.
Store *store_home(void);

/// On a desktop: picks up other processes' changes and tries again to store what waits. Call it before leaving.
/// Returns false if the folder cannot be used, which it has said on standard error.
bool store_home_flush(void);

/// What is stored, with the waiting operations applied. It is valid until the store is next changed or synced.
const Save *store_view(const Store *store);

/// Changes whenever the view does.
Hash store_digest(Store *store);

/// How many operations are not yet stored.
int store_waiting(const Store *store);
/// Whether any of them is more than a setting.
bool store_has_unsaved_work(const Store *store);

/// Records a run: merges `gains`, adds `coins`, and files the replay, whose text is `text`. Returns the run's id.
Id store_record_run(Store *store, const Save *gains, int coins, const Replay *replay, const char *text);

/// Merges in a row that belongs to no one run and has no file, such as a skip or a world's record.
void store_put_row(Store *store, TableName table, const void *row);

/// Adds a reward for a recent run that earned coins. False if that run has had its reward.
bool store_grant_reward(Store *store, Id run, int coins);

/// False if the coins do not suffice. An item that is already owned costs nothing. If another tab has spent the coins
/// in the meantime, the purchase is undone when it comes to be stored, with a notice.
bool store_spend(Store *store, const char *item, int price);

/// False if the key or the value is longer than SAVE_NAME_MAX or SAVE_VALUE_MAX.
bool store_set_setting(Store *store, const char *key, const char *value);

/// A filed replay's text, or NULL if it is gone or damaged.
const char *store_replay_text(const Store *store, Arena *arena, Id replay);

/// These do nothing to a replay that is not in the library. A name that is too long is cut.
void store_pin(Store *store, Id replay, bool pinned);
void store_rename(Store *store, Id replay, const char *name);
/// Puts a replay in the bin, or takes it out.
void store_bin(Store *store, Id replay, bool binned);

/// No clock empties the bin. Only this does, and a full table of replays: see save/tables/room.h.
void store_empty_bin(Store *store);

/// All progress, replays and tracks, waiting ones included, as the text of a file that can be imported. A large save
/// takes several: start with `*next` at 0, and call again until it is back at 0.
const char *store_export(Store *store, Arena *arena, int *next);

/// An export for a place with little room: all progress, and then as much as fits of the tracks, the replays that hold
/// a record, and those that have a name or a pin or were imported, in that order.
const char *store_mirror(Store *store, Arena *arena, size_t bytes);
/// Unlike an import, this brings back nothing that was deleted.
bool store_merge_mirror(Store *store, const char *text, size_t size, bool *changed, Error *error);

typedef struct {
    bool is_replay; // or else exported progress
    bool changed;   // false if the store already had all of it
    Id replay;
    int replays, tracks, records, settings; // how many it added or improved
    int64_t coins;                          // added to the wallet
} Imported;

/// Whether an export or a score.json could be imported.
bool progress_file_check(Reader *reader, const Json *root);

/// Files a replay, or merges an export or a score.json. If the file is refused, nothing changes.
bool store_import(Store *store, const char *file, const char *bytes, size_t size, Imported *imported, Error *error);
