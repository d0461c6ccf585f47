#pragma once

// Stores for tests: files in memory that can fail on cue, and runs with whatever result a test wants.

#include "save/store/commit.h"
#include "save/tables/ledger.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { DISK_MAX_FILES = 256, DISK_SOUND = -1 };

/// Start with `Disk *disk = disk_new();`.
typedef struct {
    struct {
        char path[64];
        char *bytes;
        size_t size;
    } files[DISK_MAX_FILES];
    int count;
    int writes_left; // writes and removals until all of them fail; DISK_SOUND for never
    bool unreadable;
    int changes; // writes and removals so far
} Disk;

Disk *disk_new(void);
Disk *disk_copy(const Disk *disk);
void disk_free(Disk *disk);

/// A file's text, or NULL.
const char *disk_text(const Disk *disk, const char *path);
/// A NULL text removes the file.
void disk_put(Disk *disk, const char *path, const char *text);
/// How many paths start like this.
int disk_count(const Disk *disk, const char *prefix);

/// What every test store takes for the time.
extern Stamp test_clock;

#define TEST_YEAR ((Stamp)365 * 24 * 60 * 60 * 1000)

/// A new store on these files, which has not read them yet.
Store *disk_store(Disk *disk);
/// A new store that has synced once.
Store *disk_open(Disk *disk);

/// Commits and confirms, and fails the test if that fails. Returns Notice bits.
unsigned must_sync(Store *store);

/// A finished, ranked run of a few poses. No simulation made it, so it does not verify.
Replay *made_up_run(Arena *arena, const char *level, int ticks, int score, int coins);

/// Records such a run with its coins and its claim to the level's records. Returns its replay's id.
Id record_run(Store *store, const char *level, int ticks, int score, int coins);

/// The id of the run that record_run recorded last.
extern Id last_run;

/// Imports a text, and fails the test if it is refused. Returns whether it changed anything.
bool must_import(Store *store, const char *text);

/// Merges a portal's copy, and fails the test if it is refused. Returns whether it changed anything.
bool merge_mirror(Store *store, const char *text);

/// The export of a save that fits in one file.
const char *export_of(Store *store, Arena *arena);

/// The text of a file in tests/fixtures/saves.
const char *saved_fixture(Arena *arena, const char *name);

/// A save's tables as text, to compare.
const char *tables_of(Arena *arena, const Save *save);

static inline int64_t earned(const Store *store)
{
    return ledger_earned(store_view(store));
}

static inline int rows_in(const Store *store, TableName name)
{
    return store_view(store)->tables[name].count;
}

/// Whether the replay is listed, and its text can be had.
bool has_replay(const Store *store, Id replay);

/// What a STORE_TEST finds in `*state`: an empty disk, with a store open on it.
typedef struct {
    Arena arena;
    Disk *disk;
    Store *store;
} StoreRig;

int bench_up(void **state);
int bench_down(void **state);
#define STORE_TEST(test) cmocka_unit_test_setup_teardown(test, bench_up, bench_down)

/// Drops the store with whatever it has not stored, as a kill would, and opens a new one. Returns Notice bits.
unsigned reopen(StoreRig *bench);
