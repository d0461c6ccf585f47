#include "save/tables/room.h"

#include "content/mode.h"
#include "save/tables/replay_list.h"
#include "save/tables/tables.h"

#include <stdlib.h>

/// Rows give way in this order.
typedef enum { WORTH_NOTHING, WORTH_LITTLE, WORTH_SOME, WORTH_KEEPING } Worth;

/// What the player can still come back to.
typedef struct {
    IdSet contents; // of their tracks, and of the built-in levels that they have ridden
    IdSet replays;  // that hold a record which never gives way
} Lasting;

static bool is_of_a_day(const char *level)
{
    return mode_of(level)->source == SOURCE_DATE || mode_of(level)->source == SOURCE_SEED;
}

static Worth worth_of_record(const Record *record, const Lasting *lasting)
{
    if (mode_is_custom(record->level) && !id_set_has(&lasting->contents, record->content)) return WORTH_LITTLE;
    return is_of_a_day(record->level) ? WORTH_SOME : WORTH_KEEPING;
}

static Worth worth_of_distance(const DistanceRecord *record, const Lasting *lasting)
{
    Hash content = 0;
    if (id_parse(record->level, &content) && !id_set_has(&lasting->contents, content)) return WORTH_LITTLE;
    return is_of_a_day(record->level) ? WORTH_SOME : WORTH_KEEPING;
}

static Worth worth_of_replay(const ReplayEntry *entry, const Lasting *lasting)
{
    if (entry->binned) return WORTH_LITTLE;
    RecordHolders holders = {.runs = lasting->replays};
    return replay_list_can_roll_over(entry, &holders) ? WORTH_SOME : WORTH_KEEPING;
}

static Worth worth_of(TableName name, const AnyRow *row, const Lasting *lasting)
{
    switch (name) {
    case TABLE_FINISHES: return is_of_a_day(row->finish.level) ? WORTH_SOME : WORTH_KEEPING;
    case TABLE_RECORDS: return worth_of_record(&row->record, lasting);
    case TABLE_DISTANCES: return worth_of_distance(&row->distance, lasting);
    case TABLE_SECTORS: return id_set_has(&lasting->contents, row->sector.content) ? WORTH_SOME : WORTH_NOTHING;
    case TABLE_REPLAYS: return worth_of_replay(&row->replay, lasting);
    default: return WORTH_KEEPING;
    }
}

static Lasting lasting_in(Arena *arena, const Save *const saves[2])
{
    Lasting lasting = {0};
    for (int i = 0; i < 2; i++) {
        SAVE_EACH (TrackEntry, track, saves[i], TABLE_TRACKS)
            if (track->file != 0) id_set_add(&lasting.contents, arena, track->content);
        SAVE_EACH (Record, record, saves[i], TABLE_RECORDS)
            if (!mode_is_custom(record->level)) id_set_add(&lasting.contents, arena, record->content);
        SAVE_EACH (ReplayEntry, entry, saves[i], TABLE_REPLAYS)
            if (!mode_is_custom(entry->level)) id_set_add(&lasting.contents, arena, entry->content);
    }
    id_set_sort(&lasting.contents);
    SAVE_EACH (Record, record, saves[0], TABLE_RECORDS) {
        if (worth_of_record(record, &lasting) != WORTH_KEEPING) continue;
        id_set_add(&lasting.replays, arena, record->ticks_replay);
        id_set_add(&lasting.replays, arena, record->score_replay);
    }
    SAVE_EACH (DistanceRecord, record, saves[0], TABLE_DISTANCES) {
        if (worth_of_distance(record, &lasting) != WORTH_KEEPING) continue;
        id_set_add(&lasting.replays, arena, record->distance_replay);
        id_set_add(&lasting.replays, arena, record->score_replay);
    }
    id_set_sort(&lasting.replays);
    return lasting;
}

typedef struct {
    Worth worth;
    int64_t age; // The lowest is the oldest. A table in order of its levels' ids has the earliest day first.
    int index;
} Spare;

static int first_to_go(const void *left, const void *right)
{
    const Spare *a = left, *b = right;
    if (a->worth != b->worth) return (int)a->worth - (int)b->worth;
    return a->age != b->age ? (a->age > b->age) - (a->age < b->age) : a->index - b->index;
}

/// The rows that go, by their place in a table.
typedef struct {
    const char *rows;
    size_t row_size;
    bool *goes;
} Leavers;

static bool is_leaver(const void *row, const void *context)
{
    const Leavers *leavers = context;
    return leavers->goes[(size_t)((const char *)row - leavers->rows) / leavers->row_size];
}

/// Removes up to `excess` spare rows that `other` lacks. Returns whether any was worth something.
static bool remove_spares(Save *save, TableName name, const Save *other, int excess)
{
    int count = save->tables[name].count, spare_count = 0;
    Arena scratch = {0};
    Lasting lasting = lasting_in(&scratch, (const Save *const[]){save, other});
    Leavers leavers = {save->tables[name].rows, table_types[name].row_size, ARENA_NEW(&scratch, bool, count)};
    Spare *spares = ARENA_NEW(&scratch, Spare, count);
    for (int i = 0; i < count; i++) {
        const void *row = leavers.rows + (size_t)i * leavers.row_size;
        Spare spare = {worth_of(name, row, &lasting), name == TABLE_REPLAYS ? replay_list_last_use(row) : 0, i};
        if (spare.worth != WORTH_KEEPING && save_find(other, name, row) == NULL) spares[spare_count++] = spare;
    }
    qsort(spares, (size_t)spare_count, sizeof *spares, first_to_go);
    bool is_missed = false;
    for (int i = 0; i < min_int(excess, spare_count); i++) {
        leavers.goes[spares[i].index] = true;
        is_missed |= spares[i].worth != WORTH_NOTHING;
    }
    save_remove_where(save, name, is_leaver, &leavers);
    arena_free(&scratch);
    return is_missed;
}

/// Removes spare rows until the two saves' would fit in one table.
static bool shed(Save *save, TableName name, const Save *other)
{
    int count = save->tables[name].count, most = name == TABLE_SECTORS ? MOST_SECTOR_ROWS : SAVE_MAX_ROWS;
    if (count == 0 || other->tables[name].count == 0 || count + other->tables[name].count <= most) return false;
    int excess = count + save_count_missing(save, name, other) - most;
    return excess > 0 && remove_spares(save, name, other, excess);
}

bool room_thin_out(Save *save)
{
    static const TableName order[] = {TABLE_SECTORS, TABLE_DISTANCES, TABLE_RECORDS, TABLE_FINISHES};
    for (int i = 0; i < COUNT_OF(order); i++) {
        int count = save->tables[order[i]].count;
        if (count > 0) remove_spares(save, order[i], &(Save){0}, count / 4 + 1);
        if (save->tables[order[i]].count < count) return true;
    }
    return false;
}

bool room_make_for_run(Save *save, const Save *gains)
{
    bool is_missed = false;
    for (TableName name = 0; name < TABLE_COUNT; name++) is_missed |= shed(save, name, gains);
    return is_missed;
}

bool room_make_for_import(Save *save, Save *gains)
{
    bool is_missed = false;
    for (TableName name = 0; name < TABLE_COUNT; name++) {
        if (name == TABLE_REPLAYS) continue;
        is_missed |= shed(gains, name, save);
        is_missed |= shed(save, name, gains);
    }
    return is_missed;
}
