#include "save/tables/migration.h"

#include "content/mode.h"
#include "save/tables/id_set.h"
#include "save/tables/replay_list.h"
#include "save/tables/track_list.h"

#include <stdlib.h>
#include <string.h>

/// Format 1 did not say which of the player's tracks a replay was ridden on, so the content hashes have to tell.
static void link_replays_to_tracks(Save *save)
{
    typedef struct {
        Hash content;
        Id track;
    } Link;
    Arena scratch = {0};
    Link *links = NULL;
    int count = 0;
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS)
        if (track_is_live(track)) *ARENA_PUSH(&scratch, links, count) = (Link){track->content, track->id};
    if (count > 0) qsort(links, (size_t)count, sizeof *links, id_compare);
    ReplayEntry *replays = save->tables[TABLE_REPLAYS].rows;
    for (int i = 0; count > 0 && i < save->tables[TABLE_REPLAYS].count; i++) {
        const Link *link = bsearch(&replays[i].content, links, (size_t)count, sizeof *links, id_compare);
        if (link != NULL && mode_is_custom(replays[i].level)) replays[i].track = link->track;
    }
    arena_free(&scratch);
}

/// The rest of the text, or NULL if it does not start with `prefix`.
static const char *after(const char *prefix, const char *text)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/// Formats 1 and 2 stored a skip or a finished mission as a free purchase, such as "skip/07".
static void move_purchase(const Purchase *purchase, Save *save)
{
    const char *level = after("skip/", purchase->item), *mission = after("mission/", purchase->item);
    if (level != NULL && purchase->price == 0)
        save_put(save, TABLE_SKIPS, &(Skip){level});
    else if (mission != NULL && purchase->price == 0)
        save_put(save, TABLE_MISSIONS, &(FinishedMission){mission});
    else
        save_put(save, TABLE_PURCHASES, purchase);
}

/// Format 2 stored an Outrun's distance as a time: 20,000 less its metres.
static DistanceRecord as_distance(const Record *record, const char *level)
{
    enum { FORMAT_2_METRES = 20000 };
    return (DistanceRecord){
        .mode = modes[MODE_OUTRUN].name,
        .level = level,
        .sim = record->sim,
        .garage = record->garage,
        .distance = FORMAT_2_METRES - record->ticks,
        .distance_replay = record->ticks_replay,
        .distance_loadout = record->ticks_loadout,
        .score = record->score,
        .score_replay = record->score_replay,
        .score_loadout = record->score_loadout,
    };
}

/// Release 2 could file a record under the content hash 0, if it had asked for the level before its file was fetched.
/// These are the hashes that it should have used. They are listed because a released simulation's levels never change,
/// and because a save is read before those files are fetched.
static Hash repaired_content(const Record *record)
{
    enum { RELEASE_2_SIMULATION = 2 };
    static const struct {
        char level[16];
        Hash content;
    } released[] = {
        {"01", 0xbd3934ebc2092591},
        {"02", 0xc7b1afa218d2f778},
        {"03", 0xa31404d23a36aad5},
        {"04", 0x869b72d844ad34e3},
        {"05", 0x865dd4edf3ee2674},
        {"06", 0x7ba9b7ff859f314a},
        {"07", 0xa424df187f125063},
        {"08", 0x96b0795865652145},
        {"09", 0x7d05b43c57938e31},
        {"10", 0x09cd528e553fd53c},
        {"11", 0xef3a23ba45bfea2a},
        {"12", 0x31eb911466254714},
        {"13", 0x6648a340fc17a8ba},
        {"14", 0x44ff4395f7098e29},
        {"15", 0x7b6062166b072350},
        {"16", 0x39457d189ccee87e},
        {"17", 0x298c718bfcbaf7f8},
        {"18", 0x0829c6a67deb4bd2},
        {"19", 0x4950561318de160e},
        {"20", 0xa4e927955fe18716},
        {"21", 0xa55d8fb7c72b0974},
        {"22", 0x91ae91e60828f873},
        {"23", 0x9bb226da61e82033},
        {"24", 0xe2909d822eb6be1f},
        {"25", 0xf1c6398a0d50fa32},
        {"26", 0x593d0abacc36ee69},
        {"27", 0x739ff65d3b775d5b},
        {"28", 0xf442b7836b58c606},
        {"29", 0xf898c36e0a491bc1},
        {"30", 0xf5dfebf43e9a052f},
        {"31", 0x6aa2895eb24c915f},
        {"32", 0x0d8b668f374cf1e9},
        {"33", 0xc759a16ca234e011},
        {"34", 0x4c0bb5979c8250c4},
        {"35", 0x6e5ba837ec824f9b},
        {"36", 0xc5b57d1a4c81ad1b},
        {"37", 0x6ab1d66871adf99b},
        {"38", 0x12f62e9523b96df5},
        {"39", 0x297cf8ef059615c6},
        {"40", 0xcf429b3cf34826fb},
        {"dash", 0x8790e6187c99e672},
        {"kart-cup", 0x804b0ed62fd03640},
        {"proving-ground", 0x59f245f8b5171c6d},
        {"rain-rally", 0x820b4c06fdceca5e},
        {"relay", 0xc1bc72d488dfebe4},
        {"storm", 0x7cf9f3b6fdfdb690},
    };
    if (record->content != 0 || record->sim != RELEASE_2_SIMULATION) return record->content;
    for (int i = 0; i < COUNT_OF(released); i++)
        if (strcmp(released[i].level, record->level) == 0) return released[i].content;
    return 0;
}

/// Format 2 took being caught on a custom level for a finish. A row cannot tell the two apart, so the record becomes a
/// distance, and game/editor/old_fronts.h gives the true finishes their time back.
static void move_chased_record(const Record *record, const ReplayEntry *run, Save *save)
{
    char level[ID_TEXT_SIZE];
    DistanceRecord distance = as_distance(record, id_format(record->content, level));
    distance.mode = modes[MODE_CUSTOM].name;
    distance.distance = run->distance;
    distance.ticks = run->ticks;
    save_put(save, TABLE_DISTANCES, &distance);
}

static bool is_of_one_of(const void *sector, const void *contents)
{
    return id_set_has(contents, ((const SectorBest *)sector)->content);
}

/// For the same reason, any sector of such a level may be one that was cut short.
static void drop_chased_sectors(Save *save)
{
    Arena scratch = {0};
    IdSet chased = {0};
    SAVE_EACH (ReplayEntry, run, save, TABLE_REPLAYS)
        if (run->own && run->distance > 0) id_set_add(&chased, &scratch, run->content);
    id_set_sort(&chased);
    save_remove_where(save, TABLE_SECTORS, is_of_one_of, &chased);
    arena_free(&scratch);
}

/// Format 2 also had records under names that are no level's: "outrun" for the furthest of all runs, and "world-1" and
/// so on for a world in one go.
static void move_record(Record record, Save *save)
{
    const char *world = after("world-", record.level);
    const ReplayEntry *run = replay_list_find(save, record.ticks_replay);
    if (mode_is_custom(record.level) && run != NULL && run->distance > 0) {
        move_chased_record(&record, run, save);
    } else if (strcmp(record.level, "outrun") == 0 || mode_of(record.level)->kind == MODE_OUTRUN) {
        DistanceRecord distance = as_distance(&record, strcmp(record.level, "outrun") == 0 ? "" : record.level);
        save_put(save, TABLE_DISTANCES, &distance);
    } else if (world != NULL && world[0] >= '1' && world[0] <= '9' && world[1] == '\0') {
        save_put(save, TABLE_WORLD_RUNS, &(WorldRecord){world[0] - '0', record.sim, record.ticks});
    } else {
        record.content = repaired_content(&record);
        save_put(save, TABLE_RECORDS, &record);
    }
}

static void move_rows_to_format_3(Save *save)
{
    const Save old = *save;
    save->tables[TABLE_RECORDS] = save->tables[TABLE_PURCHASES] = (SaveTable){0};
    SAVE_EACH (Purchase, purchase, &old, TABLE_PURCHASES) move_purchase(purchase, save);
    SAVE_EACH (Record, record, &old, TABLE_RECORDS) move_record(*record, save);
    drop_chased_sectors(save);
}

void save_migrate(Save *save, int format)
{
    if (format < 2) link_replays_to_tracks(save);
    if (format < 3) move_rows_to_format_3(save);
}
