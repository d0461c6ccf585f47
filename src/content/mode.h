#pragma once

// The ways to play. Each is a row of one table, which says how its levels are built, opened, ranked, paid and shown.
// Code asks a field of that row, and only mode_of looks at how a level's id is spelt.

#include "base/json_writer.h"
#include "content/assets.h"

typedef enum { MODE_CAMPAIGN, MODE_CUSTOM, MODE_DAILY, MODE_OUTRUN, MODE_EXTRA, MODE_COUNT } ModeKind;

/// Where a level's file comes from.
typedef enum {
    SOURCE_ASSETS, // It is assets/levels/ID.json.
    SOURCE_SETUP,  // The run carries it. Such a level has no id, and is known by its content hash.
    SOURCE_DATE,   // game/career/daily.h makes it from the date in the id.
    SOURCE_SEED,   // game/career/outrun.h makes it from the number in the id.
} LevelSource;

/// What makes one run better than another.
typedef enum { RANK_BY_TIME, RANK_BY_DISTANCE } Ranking;

typedef struct {
    ModeKind kind;
    const char *name;                  // The page and the docs call it this.
    const char *prefix;                // Each of its ids starts with this,
    bool (*accepts)(const char *rest); // and goes on with a text that this accepts.

    LevelSource source;

    bool opens_in_order; // A level opens when the one before it is finished or skipped.
    const char *opener;  // Its levels open once the player is past this campaign level. It may be NULL.

    Ranking ranking;
    bool keeps_sectors; // The best time through each sector is stored.

    bool pays;           // A run adds its coins to the wallet, and counts towards missions.
    bool keeps_finishes; // A finish is stored, with its medal and its goals.

    bool shares_shelf; // The library lists the replays of all its levels together, under the mode's name.
} Mode;

extern const Mode modes[MODE_COUNT];

/// The mode of the level with this id, whether or not there is such a level. A custom level's id is "".
const Mode *mode_of(const char *level);

static inline bool mode_is_custom(const char *level)
{
    return mode_of(level)->kind == MODE_CUSTOM;
}

/// The part of an id after its mode's prefix: a daily course's date, or Outrun's seed.
const char *mode_id_rest(const char *level);

/// Writes the id of one of a mode's levels, such as the daily course of "2027-03-14". False if it has no such level.
bool mode_make_id(ModeKind kind, const char *rest, char level[NAME_SIZE]);

/// The day of a daily course as "YYYY-MM-DD", or "" for any other level.
const char *mode_day(const char *level);

/// Adds a level's id to a JSON object under `key`, and beside it the level's "mode" and "day".
void mode_write_level(JsonWriter *json, const char *key, const char *level);
