#pragma once

// The rows of each table of a Save.

#include "content/fields.h"

enum { SAVE_NAME_MAX = 127, SAVE_VALUE_MAX = 4095 }; // bytes

/// The most rows that a table holds, so that what is written can be read: far more than play makes.
enum { SAVE_MAX_ROWS = 20000 };

/// A random number or a hash. 0 is none.
typedef uint64_t Id;
/// Milliseconds since 1970.
typedef int64_t Stamp;

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_AUTHOR } Medal;

/// A level that has been finished. It outlives any change to the level or the physics.
typedef struct {
    const char *level;
    int64_t medal;       // Medal
    int64_t score_goal;  // 1 once a run has reached the level's target score
    int64_t coin_goal;   // 1 once a run has found all its coins
    int64_t carrot_goal; // 1 once a run has taken its carrot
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

/// The furthest run and the best score in a mode that ranks by distance, or in any other among the runs that a final
/// front caught. The first four fields name the conditions.
typedef struct {
    const char *mode;
    const char *level; // It is empty in the record that stands for all of the mode's courses.
                       // A custom level is named by its content hash.
    int64_t sim;
    int64_t garage;   // 1 if the run used anything but starter vehicles
    int64_t distance; // m
    Id distance_replay;
    int64_t score;
    Id score_replay;
    const char *distance_loadout, *score_loadout;
    int64_t ticks; // of the furthest run, or 0 if that is not known
} DistanceRecord;

/// The best time for all the levels of a world, ridden back to back.
typedef struct {
    int64_t world, sim, ticks;
} WorldRecord;

/// A campaign level that the player chose to pass without finishing it.
typedef struct {
    const char *level;
} Skip;

typedef struct {
    const char *id;
} FinishedMission;

/// The best time through one sector, in any ranked run. `content` names the level and the vehicles.
typedef struct {
    Hash content;
    int64_t index, ticks;
} SectorBest;

/// How a run that a final front chased came to its end.
typedef enum { CHASE_UNKNOWN, CHASE_CAUGHT, CHASE_ESCAPED } Chase;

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
    Stamp filed;      // its place among the others, if the clock was behind theirs when it was added; or else 0
    const char *name; // the player's, or empty
    Stamp name_changed;
    int64_t pinned;
    Stamp pin_changed;
    int64_t kept;   // 1 if it came by an import or a link, and so never rolls over
    Id track;       // the player's track that it was ridden on, in whichever version; or 0
    int64_t binned; // 1 while it is in the bin
    Stamp bin_changed;
    int64_t distance; // m, in a run from a storm front
    int64_t chase;    // Chase
} ReplayEntry;

/// A replay that has left the bin, which no automatic merge may bring back. The row never leaves its device.
typedef struct {
    Id id;
} DeletedReplay;

/// A track that the player made or was sent. See save/store/tracks.h.
typedef struct {
    Id id;
    Stamp changed;
    const char *name;
    Hash content;   // its course's; 0 once it has left the bin
    int64_t own;    // 1 if it was made here
    Id file;        // the hash of its text; 0 once it has left the bin
    int64_t binned; // 1 while it is in the bin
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
    TABLE_SECTORS,
    TABLE_DISTANCES,
    TABLE_WORLD_RUNS,
    TABLE_SKIPS,
    TABLE_MISSIONS,
    TABLE_DELETED_REPLAYS,
    TABLE_COUNT,
} TableName;
