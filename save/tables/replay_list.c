#include "save/tables/replay_list.h"

#include "content/mode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Id replay_list_id(const char *text)
{
    return hash_string(HASH_START, text);
}

const char *replay_list_path(Id replay, char out[REPLAY_PATH_SIZE])
{
    char id[ID_TEXT_SIZE];
    snprintf(out, REPLAY_PATH_SIZE, "replays/%s.json", id_format(replay, id));
    return out;
}

bool replay_list_id_of_name(const char *name, Id *replay)
{
    char digits[ID_TEXT_SIZE], path[REPLAY_PATH_SIZE];
    snprintf(digits, sizeof digits, "%.16s", name);
    return id_parse(digits, replay) && strcmp(name, replay_list_path(*replay, path) + strlen("replays/")) == 0;
}

Chase replay_list_chase(const RunResult *result)
{
    if (!result->finished || result->distance == 0 || result->ending_source == ENDING_ASSUMED) return CHASE_UNKNOWN;
    return result->caught ? CHASE_CAUGHT : CHASE_ESCAPED;
}

RunResult replay_list_result(const ReplayEntry *entry)
{
    return (RunResult){
        .finished = entry->finished != 0,
        .ticks = (int)entry->ticks,
        .distance = (int)entry->distance,
        .caught = entry->finished && entry->distance > 0 && entry->chase != CHASE_ESCAPED,
    };
}

ReplayEntry replay_list_describe(const Replay *replay, Id id)
{
    const Setup *setup = &replay->setup;
    return (ReplayEntry){
        .id = id,
        .level = setup->level,
        .title = replay->title,
        .sim = replay->sim,
        .content = replay->content,
        .stock = !mode_is_custom(setup->level) && setup->tuning.count == 0 && loadout_is_stock(&setup->loadout),
        .finished = replay->result.finished,
        .ticks = replay->result.ticks,
        .score = replay->result.score,
        .distance = replay->result.distance,
        .chase = replay_list_chase(&replay->result),
    };
}

const ReplayEntry *replay_list_find(const Save *save, Id replay)
{
    return save_find(save, TABLE_REPLAYS, &(ReplayEntry){.id = replay});
}

/// How far the player got on a track is no record once they have reached its finish.
static bool is_outdone(const Save *save, const DistanceRecord *record)
{
    Record key = {.level = "", .sim = record->sim, .garage = record->garage};
    return id_parse(record->level, &key.content) && save_find(save, TABLE_RECORDS, &key) != NULL;
}

RecordHolders replay_list_holders(Arena *arena, const Save *save)
{
    RecordHolders holders = {0};
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        id_set_add(&holders.runs, arena, record->ticks_replay);
        id_set_add(&holders.scores, arena, record->score_replay);
    }
    SAVE_EACH (DistanceRecord, record, save, TABLE_DISTANCES) {
        if (is_outdone(save, record)) continue;
        id_set_add(&holders.runs, arena, record->distance_replay);
        id_set_add(&holders.scores, arena, record->score_replay);
    }
    id_set_sort(&holders.runs);
    id_set_sort(&holders.scores);
    return holders;
}

bool replay_list_can_roll_over(const ReplayEntry *entry, const RecordHolders *holders)
{
    return entry->own && !entry->kept && !entry->pinned && !entry->binned && entry->name[0] == '\0' &&
           !id_set_has(&holders->runs, entry->id) && !id_set_has(&holders->scores, entry->id);
}

Stamp replay_list_last_use(const ReplayEntry *entry)
{
    const Stamp uses[] = {entry->pin_changed, entry->name_changed, entry->bin_changed};
    Stamp last = replay_list_order(entry);
    for (int i = 0; i < COUNT_OF(uses); i++)
        if (uses[i] > last) last = uses[i];
    return last;
}

static int most_recent_first(const void *left, const void *right)
{
    const ReplayEntry *a = left, *b = right;
    if (replay_list_last_use(a) != replay_list_last_use(b))
        return replay_list_last_use(a) > replay_list_last_use(b) ? -1 : 1;
    return (a->id < b->id) - (a->id > b->id);
}

void replay_list_roll_over(Save *save)
{
    if (save->tables[TABLE_REPLAYS].count <= RECENT_REPLAYS) return;
    Arena scratch = {0};
    RecordHolders holders = replay_list_holders(&scratch, save);
    ReplayEntry *others = NULL;
    int count = 0;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS)
        if (replay_list_can_roll_over(entry, &holders)) *ARENA_PUSH(&scratch, others, count) = *entry;
    if (count > 0) qsort(others, (size_t)count, sizeof *others, most_recent_first);
    for (int i = RECENT_REPLAYS; i < count; i++) save_remove(save, TABLE_REPLAYS, &others[i]);
    arena_free(&scratch);
}

static bool leaves_bin(const void *row, const void *replays)
{
    const ReplayEntry *entry = row;
    return entry->binned && id_set_has(replays, entry->id);
}

void replay_list_empty_bin(Save *save, const IdSet *replays)
{
    // A copy that is old enough to hold the earlier ones is not worth a full table.
    if (save->tables[TABLE_DELETED_REPLAYS].count + replays->count > SAVE_MAX_ROWS)
        save->tables[TABLE_DELETED_REPLAYS].count = 0;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS)
        if (leaves_bin(entry, replays)) save_put(save, TABLE_DELETED_REPLAYS, &(DeletedReplay){entry->id});
    save_remove_where(save, TABLE_REPLAYS, leaves_bin, replays);
}
