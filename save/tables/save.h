#pragma once

// Everything that score.json holds. A Save is a few tables of rows, and two saves merge row by row: in any order, and
// any number of times, with the same result. So a change is just a small Save to merge, and so is an import.

#include "content/fields.h"

/// Raise it for any change to the tables, and add a migration in score_file.c.
enum { SAVE_FORMAT = 1 };

enum { SAVE_NAME_MAX = 127, SAVE_VALUE_MAX = 4095 }; // bytes

/// The most rows that a table can be read with: far more than play makes.
enum { SAVE_MAX_ROWS = 10000 };

/// A random number or a hash. 0 is none.
typedef uint64_t Id;
/// Milliseconds since 1970.
typedef int64_t Stamp;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_AUTHOR } Medal;

/// A level that has been finished. It outlives any change to the level or the physics.
typedef struct {
    const char *level;
    int64_t medal;      // Medal
    int64_t score_goal; // 1 once a run has reached the level's target score
    int64_t coin_goal;  // 1 once a run has found all its coins
} Finish;

/// The best time and the best score under one set of conditions, which the first four fields name.
typedef struct {
    const char *level;
    int64_t sim;
    Hash content;   // of the level with starter vehicles, whatever the run was ridden on
    int64_t garage; // 1 if the run used anything but starter vehicles
    int64_t ticks;
    Id ticks_replay;
    int64_t score;
    Id score_replay;
    const char *ticks_loadout, *score_loadout; // what each was ridden on, as game/career/loadout.h writes it
} Record;

/// A replay in the library. Its text is the file replays/ID.json.
typedef struct {
    Id id; // the hash of its text
    const char *level;
    const char *title; // the level's name
    int64_t sim;
    Hash content;
    int64_t stock; // 1 if it was ridden on a built-in level, with starter vehicles and no tuning
    int64_t finished, ticks, score;
    int64_t own; // 1 if the player rode it, 0 if it was imported
    Stamp added;
    const char *name; // the player's, or empty
    Stamp name_changed;
    int64_t pinned;
    Stamp pin_changed;
} ReplayEntry;

/// A track that the player made or was sent. Of two versions, the later wins. See tracks.h.
typedef struct {
    Id id;
    Stamp changed;
    const char *name;
    Hash content; // its course's; 0 once it is deleted
    int64_t own;  // 1 if it was made here
    Id file;      // the hash of its text; 0 once it is deleted
} TrackEntry;

typedef struct {
    const char *key;
    const char *value;
    Stamp changed;
} Setting;

/// Something bought. It is paid for once, however many tabs or devices bought it.
typedef struct {
    const char *item;
    int64_t price;
} Purchase;

/// Coins earned at one time. See ledger.h.
typedef struct {
    Id id;
    Id purse;
    int64_t serial; // its place in that purse
    int64_t coins;
} Earning;

/// The sum of the earnings of one browser or folder that are no longer listed one by one.
typedef struct {
    Id id;
    int64_t through; // it holds the earnings with a lower serial than this
    int64_t coins;
} Purse;

typedef enum {
    TABLE_FINISHES,
    TABLE_RECORDS,
    TABLE_REPLAYS,
    TABLE_TRACKS,
    TABLE_SETTINGS,
    TABLE_PURCHASES,
    TABLE_PURSES,
    TABLE_EARNINGS,
    TABLE_COUNT,
} TableName;

/// Rows in the order of their keys.
typedef struct {
    void *rows;
    int count, capacity;
} SaveTable;

/// Start with `Save save = {.arena = arena};`.
typedef struct {
    Arena *arena;
    SaveTable tables[TABLE_COUNT];
} Save;

/// `SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) { ... }`. The table must not change meanwhile.
#define SAVE_EACH(Row, row, save, name) \
    for (const Row *(row) = (save)->tables[name].rows, *row##_first = (row); \
         (row) != NULL && (row) < row##_first + (save)->tables[name].count; (row)++)

/// The row with the same key as `key`, which is a row of that table, or NULL. It is valid until the save changes.
const void *save_find(const Save *save, TableName name, const void *key);

/// Adds a copy of a row, or joins it with the one that has its key. A NULL string is an empty one.
void save_put(Save *save, TableName name, const void *row);

/// Removes the row with this key, if there is one.
void save_remove(Save *save, TableName name, const void *key);

void save_merge(Save *save, const Save *other);

/// A setting's value, or `fallback` if it was never set.
const char *save_setting(const Save *save, const char *key, const char *fallback);

/// Writes the tables as members of a JSON object, with no braces around them. Equal saves give equal text.
void save_write_tables(Text *text, const Save *save);

/// Merges in the tables of a JSON object of the newest format. It fails on any other key but those in `other_keys`,
/// which ends with NULL.
bool save_read_tables(Reader *reader, const Json *object, const char *const *other_keys, Save *save);

enum { ID_TEXT_SIZE = 17 };

/// Writes an id as 16 hex digits, and returns `out`.
const char *id_format(Id id, char out[ID_TEXT_SIZE]);
/// False unless the text is exactly 16 hex digits.
bool id_parse(const char *text, Id *id);
