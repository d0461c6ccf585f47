#include "save/tables/tables.h"

// The limits keep every number exact in JSON, and every sum far from overflow.
#define COUNTER COLUMN_NUMBER, INT32_MAX
#define TOTAL COLUMN_NUMBER, (int64_t)1 << 40
#define STAMP COLUMN_NUMBER, (int64_t)1 << 50
#define FLAG COLUMN_NUMBER, 1
#define NAME COLUMN_TEXT, SAVE_NAME_MAX
#define ID COLUMN_ID, 0

static const Column finishes[] = {
    {"level", offsetof(Finish, level), NAME, JOIN_KEY, REQUIRED},
    {"medal", offsetof(Finish, medal), COLUMN_NUMBER, MEDAL_AUTHOR, JOIN_MOST, REQUIRED},
    {"scoreGoal", offsetof(Finish, score_goal), FLAG, JOIN_MOST, REQUIRED},
    {"coinGoal", offsetof(Finish, coin_goal), FLAG, JOIN_MOST, REQUIRED},
    {"carrotGoal", offsetof(Finish, carrot_goal), FLAG, JOIN_MOST, OPTIONAL},
};

static const Column records[] = {
    {"level", offsetof(Record, level), NAME, JOIN_KEY, REQUIRED},
    {"sim", offsetof(Record, sim), COUNTER, JOIN_KEY, REQUIRED},
    {"content", offsetof(Record, content), ID, JOIN_KEY, REQUIRED},
    {"garage", offsetof(Record, garage), FLAG, JOIN_KEY, REQUIRED},
    {"ticks", offsetof(Record, ticks), COUNTER, JOIN_LEAST, REQUIRED},
    {"ticksReplay", offsetof(Record, ticks_replay), ID, JOIN_ALONG, REQUIRED},
    {"ticksLoadout", offsetof(Record, ticks_loadout), NAME, JOIN_ALONG, REQUIRED},
    {"score", offsetof(Record, score), COUNTER, JOIN_MOST, REQUIRED},
    {"scoreReplay", offsetof(Record, score_replay), ID, JOIN_ALONG, REQUIRED},
    {"scoreLoadout", offsetof(Record, score_loadout), NAME, JOIN_ALONG, REQUIRED},
};

static const Column replays[] = {
    {"id", offsetof(ReplayEntry, id), ID, JOIN_KEY, REQUIRED},
    {"level", offsetof(ReplayEntry, level), NAME, JOIN_MOST, REQUIRED},
    {"title", offsetof(ReplayEntry, title), NAME, JOIN_MOST, REQUIRED},
    {"sim", offsetof(ReplayEntry, sim), COUNTER, JOIN_MOST, REQUIRED},
    {"content", offsetof(ReplayEntry, content), ID, JOIN_MOST, REQUIRED},
    {"stock", offsetof(ReplayEntry, stock), FLAG, JOIN_MOST, REQUIRED},
    {"finished", offsetof(ReplayEntry, finished), FLAG, JOIN_MOST, REQUIRED},
    {"ticks", offsetof(ReplayEntry, ticks), COUNTER, JOIN_MOST, REQUIRED},
    {"score", offsetof(ReplayEntry, score), COUNTER, JOIN_MOST, REQUIRED},
    {"own", offsetof(ReplayEntry, own), FLAG, JOIN_MOST, REQUIRED},
    {"added", offsetof(ReplayEntry, added), STAMP, JOIN_MOST, REQUIRED},
    {"nameChanged", offsetof(ReplayEntry, name_changed), STAMP, JOIN_MOST, REQUIRED},
    {"name", offsetof(ReplayEntry, name), NAME, JOIN_ALONG, REQUIRED},
    {"pinChanged", offsetof(ReplayEntry, pin_changed), STAMP, JOIN_MOST, REQUIRED},
    {"pinned", offsetof(ReplayEntry, pinned), FLAG, JOIN_ALONG, REQUIRED},
    {"kept", offsetof(ReplayEntry, kept), FLAG, JOIN_MOST, OPTIONAL},
    {"track", offsetof(ReplayEntry, track), ID, JOIN_MOST, OPTIONAL},
    {"distance", offsetof(ReplayEntry, distance), COUNTER, JOIN_MOST, OPTIONAL},
    {"filed", offsetof(ReplayEntry, filed), STAMP, JOIN_MOST, OPTIONAL},
    {"chase", offsetof(ReplayEntry, chase), COLUMN_NUMBER, CHASE_ESCAPED, JOIN_MOST, OPTIONAL},
    {"binChanged", offsetof(ReplayEntry, bin_changed), STAMP, JOIN_MOST, OPTIONAL},
    {"binned", offsetof(ReplayEntry, binned), FLAG, JOIN_ALONG, OPTIONAL},
};

static const Column tracks[] = {
    {"id", offsetof(TrackEntry, id), ID, JOIN_KEY, REQUIRED},
    {"changed", offsetof(TrackEntry, changed), STAMP, JOIN_MOST, REQUIRED},
    {"name", offsetof(TrackEntry, name), NAME, JOIN_ALONG, REQUIRED},
    {"content", offsetof(TrackEntry, content), ID, JOIN_ALONG, REQUIRED},
    {"own", offsetof(TrackEntry, own), FLAG, JOIN_ALONG, REQUIRED},
    {"file", offsetof(TrackEntry, file), ID, JOIN_ALONG, REQUIRED},
    {"binned", offsetof(TrackEntry, binned), FLAG, JOIN_ALONG, OPTIONAL},
};

static const Column settings[] = {
    {"key", offsetof(Setting, key), NAME, JOIN_KEY, REQUIRED},
    {"changed", offsetof(Setting, changed), STAMP, JOIN_MOST, REQUIRED},
    {"value", offsetof(Setting, value), COLUMN_TEXT, SAVE_VALUE_MAX, JOIN_ALONG, REQUIRED},
};

static const Column purchases[] = {
    {"item", offsetof(Purchase, item), NAME, JOIN_KEY, REQUIRED},
    {"price", offsetof(Purchase, price), COUNTER, JOIN_LEAST, REQUIRED},
};

static const Column purses[] = {
    {"id", offsetof(Purse, id), ID, JOIN_KEY, REQUIRED},
    {"through", offsetof(Purse, through), TOTAL, JOIN_MOST, REQUIRED},
    {"coins", offsetof(Purse, coins), TOTAL, JOIN_ALONG, REQUIRED},
};

static const Column earnings[] = {
    {"id", offsetof(Earning, id), ID, JOIN_KEY, REQUIRED},
    {"purse", offsetof(Earning, purse), ID, JOIN_KEY, REQUIRED},
    {"serial", offsetof(Earning, serial), TOTAL, JOIN_KEY, REQUIRED},
    {"coins", offsetof(Earning, coins), COUNTER, JOIN_MOST, REQUIRED},
};

static const Column sectors[] = {
    {"content", offsetof(SectorBest, content), ID, JOIN_KEY, OPTIONAL},
    {"index", offsetof(SectorBest, index), COUNTER, JOIN_KEY, OPTIONAL},
    {"ticks", offsetof(SectorBest, ticks), COUNTER, JOIN_LEAST, OPTIONAL},
};

static const Column distances[] = {
    {"mode", offsetof(DistanceRecord, mode), NAME, JOIN_KEY, REQUIRED},
    {"level", offsetof(DistanceRecord, level), NAME, JOIN_KEY, OPTIONAL},
    {"sim", offsetof(DistanceRecord, sim), COUNTER, JOIN_KEY, REQUIRED},
    {"garage", offsetof(DistanceRecord, garage), FLAG, JOIN_KEY, REQUIRED},
    {"distance", offsetof(DistanceRecord, distance), COUNTER, JOIN_MOST, REQUIRED},
    {"ticks", offsetof(DistanceRecord, ticks), COUNTER, JOIN_ALONG_LEAST, OPTIONAL},
    {"distanceReplay", offsetof(DistanceRecord, distance_replay), ID, JOIN_ALONG, REQUIRED},
    {"distanceLoadout", offsetof(DistanceRecord, distance_loadout), NAME, JOIN_ALONG, REQUIRED},
    {"score", offsetof(DistanceRecord, score), COUNTER, JOIN_MOST, REQUIRED},
    {"scoreReplay", offsetof(DistanceRecord, score_replay), ID, JOIN_ALONG, REQUIRED},
    {"scoreLoadout", offsetof(DistanceRecord, score_loadout), NAME, JOIN_ALONG, REQUIRED},
};

static const Column world_runs[] = {
    {"world", offsetof(WorldRecord, world), COUNTER, JOIN_KEY, REQUIRED},
    {"sim", offsetof(WorldRecord, sim), COUNTER, JOIN_KEY, REQUIRED},
    {"ticks", offsetof(WorldRecord, ticks), COUNTER, JOIN_LEAST, REQUIRED},
};

static const Column skips[] = {
    {"level", offsetof(Skip, level), NAME, JOIN_KEY, REQUIRED},
};

static const Column missions[] = {
    {"id", offsetof(FinishedMission, id), NAME, JOIN_KEY, REQUIRED},
};

static const Column deleted_replays[] = {
    {"id", offsetof(DeletedReplay, id), ID, JOIN_KEY, REQUIRED},
};

const TableType table_types[TABLE_COUNT] = {
    [TABLE_FINISHES] = {"finishes", sizeof(Finish), finishes, COUNT_OF(finishes), REQUIRED},
    [TABLE_RECORDS] = {"records", sizeof(Record), records, COUNT_OF(records), REQUIRED},
    [TABLE_REPLAYS] = {"replays", sizeof(ReplayEntry), replays, COUNT_OF(replays), REQUIRED},
    [TABLE_TRACKS] = {"tracks", sizeof(TrackEntry), tracks, COUNT_OF(tracks), REQUIRED},
    [TABLE_SETTINGS] = {"settings", sizeof(Setting), settings, COUNT_OF(settings), REQUIRED},
    [TABLE_PURCHASES] = {"purchases", sizeof(Purchase), purchases, COUNT_OF(purchases), REQUIRED},
    [TABLE_PURSES] = {"purses", sizeof(Purse), purses, COUNT_OF(purses), REQUIRED},
    [TABLE_EARNINGS] = {"earnings", sizeof(Earning), earnings, COUNT_OF(earnings), REQUIRED},
    [TABLE_SECTORS] = {"sectors", sizeof(SectorBest), sectors, COUNT_OF(sectors), OPTIONAL},
    [TABLE_DISTANCES] = {"distances", sizeof(DistanceRecord), distances, COUNT_OF(distances), OPTIONAL},
    [TABLE_WORLD_RUNS] = {"worldRuns", sizeof(WorldRecord), world_runs, COUNT_OF(world_runs), OPTIONAL},
    [TABLE_SKIPS] = {"skips", sizeof(Skip), skips, COUNT_OF(skips), OPTIONAL},
    [TABLE_MISSIONS] = {"missions", sizeof(FinishedMission), missions, COUNT_OF(missions), OPTIONAL},
    [TABLE_DELETED_REPLAYS] = {"deletedReplays", sizeof(DeletedReplay), deleted_replays, COUNT_OF(deleted_replays),
                               OPTIONAL},
};
