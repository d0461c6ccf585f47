#include "save/tables/tables.h"

// The limits keep every number exact in JSON, and every sum far from overflow.
#define COUNTER COLUMN_NUMBER, INT32_MAX
#define TOTAL COLUMN_NUMBER, (int64_t)1 << 40
#define STAMP COLUMN_NUMBER, (int64_t)1 << 50
#define FLAG COLUMN_NUMBER, 1
#define NAME COLUMN_TEXT, SAVE_NAME_MAX
#define ID COLUMN_ID, 0

static const Column finishes[] = {
    {"level", offsetof(Finish, level), NAME, JOIN_KEY, 1},
    {"medal", offsetof(Finish, medal), COLUMN_NUMBER, MEDAL_AUTHOR, JOIN_MOST, 1},
    {"scoreGoal", offsetof(Finish, score_goal), FLAG, JOIN_MOST, 1},
    {"coinGoal", offsetof(Finish, coin_goal), FLAG, JOIN_MOST, 1},
};

static const Column records[] = {
    {"level", offsetof(Record, level), NAME, JOIN_KEY, 1},
    {"sim", offsetof(Record, sim), COUNTER, JOIN_KEY, 1},
    {"content", offsetof(Record, content), ID, JOIN_KEY, 1},
    {"garage", offsetof(Record, garage), FLAG, JOIN_KEY, 1},
    {"ticks", offsetof(Record, ticks), COUNTER, JOIN_LEAST, 1},
    {"ticksReplay", offsetof(Record, ticks_replay), ID, JOIN_ALONG, 1},
    {"ticksLoadout", offsetof(Record, ticks_loadout), NAME, JOIN_ALONG, 1},
    {"score", offsetof(Record, score), COUNTER, JOIN_MOST, 1},
    {"scoreReplay", offsetof(Record, score_replay), ID, JOIN_ALONG, 1},
    {"scoreLoadout", offsetof(Record, score_loadout), NAME, JOIN_ALONG, 1},
};

static const Column replays[] = {
    {"id", offsetof(ReplayEntry, id), ID, JOIN_KEY, 1},
    {"level", offsetof(ReplayEntry, level), NAME, JOIN_MOST, 1},
    {"title", offsetof(ReplayEntry, title), NAME, JOIN_MOST, 1},
    {"sim", offsetof(ReplayEntry, sim), COUNTER, JOIN_MOST, 1},
    {"content", offsetof(ReplayEntry, content), ID, JOIN_MOST, 1},
    {"stock", offsetof(ReplayEntry, stock), FLAG, JOIN_MOST, 1},
    {"finished", offsetof(ReplayEntry, finished), FLAG, JOIN_MOST, 1},
    {"ticks", offsetof(ReplayEntry, ticks), COUNTER, JOIN_MOST, 1},
    {"score", offsetof(ReplayEntry, score), COUNTER, JOIN_MOST, 1},
    {"own", offsetof(ReplayEntry, own), FLAG, JOIN_MOST, 1},
    {"added", offsetof(ReplayEntry, added), STAMP, JOIN_MOST, 1},
    {"nameChanged", offsetof(ReplayEntry, name_changed), STAMP, JOIN_MOST, 1},
    {"name", offsetof(ReplayEntry, name), NAME, JOIN_ALONG, 1},
    {"pinChanged", offsetof(ReplayEntry, pin_changed), STAMP, JOIN_MOST, 1},
    {"pinned", offsetof(ReplayEntry, pinned), FLAG, JOIN_ALONG, 1},
    {"kept", offsetof(ReplayEntry, kept), FLAG, JOIN_MOST, 2},
    {"track", offsetof(ReplayEntry, track), ID, JOIN_MOST, 2},
    {"distance", offsetof(ReplayEntry, distance), COUNTER, JOIN_MOST, 2},
    {"binChanged", offsetof(ReplayEntry, bin_changed), STAMP, JOIN_MOST, 2},
    {"binned", offsetof(ReplayEntry, binned), FLAG, JOIN_ALONG, 2},
};

static const Column tracks[] = {
    {"id", offsetof(TrackEntry, id), ID, JOIN_KEY, 1},
    {"changed", offsetof(TrackEntry, changed), STAMP, JOIN_MOST, 1},
    {"name", offsetof(TrackEntry, name), NAME, JOIN_ALONG, 1},
    {"content", offsetof(TrackEntry, content), ID, JOIN_ALONG, 1},
    {"own", offsetof(TrackEntry, own), FLAG, JOIN_ALONG, 1},
    {"file", offsetof(TrackEntry, file), ID, JOIN_ALONG, 1},
    {"binned", offsetof(TrackEntry, binned), FLAG, JOIN_ALONG, 2},
};

static const Column settings[] = {
    {"key", offsetof(Setting, key), NAME, JOIN_KEY, 1},
    {"changed", offsetof(Setting, changed), STAMP, JOIN_MOST, 1},
    {"value", offsetof(Setting, value), COLUMN_TEXT, SAVE_VALUE_MAX, JOIN_ALONG, 1},
};

static const Column purchases[] = {
    {"item", offsetof(Purchase, item), NAME, JOIN_KEY, 1},
    {"price", offsetof(Purchase, price), COUNTER, JOIN_LEAST, 1},
};

static const Column purses[] = {
    {"id", offsetof(Purse, id), ID, JOIN_KEY, 1},
    {"through", offsetof(Purse, through), TOTAL, JOIN_MOST, 1},
    {"coins", offsetof(Purse, coins), TOTAL, JOIN_ALONG, 1},
};

static const Column earnings[] = {
    {"id", offsetof(Earning, id), ID, JOIN_KEY, 1},
    {"purse", offsetof(Earning, purse), ID, JOIN_KEY, 1},
    {"serial", offsetof(Earning, serial), TOTAL, JOIN_KEY, 1},
    {"coins", offsetof(Earning, coins), COUNTER, JOIN_MOST, 1},
};

static const Column sectors[] = {
    {"content", offsetof(SectorBest, content), ID, JOIN_KEY, 2},
    {"index", offsetof(SectorBest, index), COUNTER, JOIN_KEY, 2},
    {"ticks", offsetof(SectorBest, ticks), COUNTER, JOIN_LEAST, 2},
};

const TableType table_types[TABLE_COUNT] = {
    [TABLE_FINISHES] = {"finishes", sizeof(Finish), finishes, COUNT_OF(finishes)},
    [TABLE_RECORDS] = {"records", sizeof(Record), records, COUNT_OF(records)},
    [TABLE_REPLAYS] = {"replays", sizeof(ReplayEntry), replays, COUNT_OF(replays)},
    [TABLE_TRACKS] = {"tracks", sizeof(TrackEntry), tracks, COUNT_OF(tracks)},
    [TABLE_SETTINGS] = {"settings", sizeof(Setting), settings, COUNT_OF(settings)},
    [TABLE_PURCHASES] = {"purchases", sizeof(Purchase), purchases, COUNT_OF(purchases)},
    [TABLE_PURSES] = {"purses", sizeof(Purse), purses, COUNT_OF(purses)},
    [TABLE_EARNINGS] = {"earnings", sizeof(Earning), earnings, COUNT_OF(earnings)},
    [TABLE_SECTORS] = {"sectors", sizeof(SectorBest), sectors, COUNT_OF(sectors)},
};
