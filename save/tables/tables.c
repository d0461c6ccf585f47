#include "save/tables/tables.h"

// The limits keep every number exact in JSON, and every sum far from overflow.
#define COUNTER COLUMN_NUMBER, INT32_MAX
#define TOTAL COLUMN_NUMBER, (int64_t)1 << 40
#define STAMP COLUMN_NUMBER, (int64_t)1 << 50
#define FLAG COLUMN_NUMBER, 1
#define NAME COLUMN_TEXT, SAVE_NAME_MAX
#define ID COLUMN_ID, 0

static const Column finishes[] = {
    {"level", offsetof(Finish, level), NAME, JOIN_KEY},
    {"medal", offsetof(Finish, medal), COLUMN_NUMBER, MEDAL_AUTHOR, JOIN_MOST},
    {"scoreGoal", offsetof(Finish, score_goal), FLAG, JOIN_MOST},
    {"coinGoal", offsetof(Finish, coin_goal), FLAG, JOIN_MOST},
};

static const Column records[] = {
    {"level", offsetof(Record, level), NAME, JOIN_KEY},
    {"sim", offsetof(Record, sim), COUNTER, JOIN_KEY},
    {"content", offsetof(Record, content), ID, JOIN_KEY},
    {"garage", offsetof(Record, garage), FLAG, JOIN_KEY},
    {"ticks", offsetof(Record, ticks), COUNTER, JOIN_LEAST},
    {"ticksReplay", offsetof(Record, ticks_replay), ID, JOIN_ALONG},
    {"ticksLoadout", offsetof(Record, ticks_loadout), NAME, JOIN_ALONG},
    {"score", offsetof(Record, score), COUNTER, JOIN_MOST},
    {"scoreReplay", offsetof(Record, score_replay), ID, JOIN_ALONG},
    {"scoreLoadout", offsetof(Record, score_loadout), NAME, JOIN_ALONG},
};

static const Column replays[] = {
    {"id", offsetof(ReplayEntry, id), ID, JOIN_KEY},
    {"level", offsetof(ReplayEntry, level), NAME, JOIN_MOST},
    {"title", offsetof(ReplayEntry, title), NAME, JOIN_MOST},
    {"sim", offsetof(ReplayEntry, sim), COUNTER, JOIN_MOST},
    {"content", offsetof(ReplayEntry, content), ID, JOIN_MOST},
    {"stock", offsetof(ReplayEntry, stock), FLAG, JOIN_MOST},
    {"finished", offsetof(ReplayEntry, finished), FLAG, JOIN_MOST},
    {"ticks", offsetof(ReplayEntry, ticks), COUNTER, JOIN_MOST},
    {"score", offsetof(ReplayEntry, score), COUNTER, JOIN_MOST},
    {"own", offsetof(ReplayEntry, own), FLAG, JOIN_MOST},
    {"added", offsetof(ReplayEntry, added), STAMP, JOIN_MOST},
    {"nameChanged", offsetof(ReplayEntry, name_changed), STAMP, JOIN_MOST},
    {"name", offsetof(ReplayEntry, name), NAME, JOIN_ALONG},
    {"pinChanged", offsetof(ReplayEntry, pin_changed), STAMP, JOIN_MOST},
    {"pinned", offsetof(ReplayEntry, pinned), FLAG, JOIN_ALONG},
};

static const Column tracks[] = {
    {"id", offsetof(TrackEntry, id), ID, JOIN_KEY},
    {"changed", offsetof(TrackEntry, changed), STAMP, JOIN_MOST},
    {"name", offsetof(TrackEntry, name), NAME, JOIN_ALONG},
    {"content", offsetof(TrackEntry, content), ID, JOIN_ALONG},
    {"own", offsetof(TrackEntry, own), FLAG, JOIN_ALONG},
    {"file", offsetof(TrackEntry, file), ID, JOIN_ALONG},
};

static const Column settings[] = {
    {"key", offsetof(Setting, key), NAME, JOIN_KEY},
    {"changed", offsetof(Setting, changed), STAMP, JOIN_MOST},
    {"value", offsetof(Setting, value), COLUMN_TEXT, SAVE_VALUE_MAX, JOIN_ALONG},
};

static const Column purchases[] = {
    {"item", offsetof(Purchase, item), NAME, JOIN_KEY},
    {"price", offsetof(Purchase, price), COUNTER, JOIN_LEAST},
};

static const Column purses[] = {
    {"id", offsetof(Purse, id), ID, JOIN_KEY},
    {"through", offsetof(Purse, through), TOTAL, JOIN_MOST},
    {"coins", offsetof(Purse, coins), TOTAL, JOIN_ALONG},
};

static const Column earnings[] = {
    {"id", offsetof(Earning, id), ID, JOIN_KEY},
    {"purse", offsetof(Earning, purse), ID, JOIN_KEY},
    {"serial", offsetof(Earning, serial), TOTAL, JOIN_KEY},
    {"coins", offsetof(Earning, coins), COUNTER, JOIN_MOST},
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
};
