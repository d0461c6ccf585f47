#include "save/tables/replay_list.h"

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

ReplayEntry replay_list_describe(const Replay *replay, Id id)
{
    const Setup *setup = &replay->setup;
    return (ReplayEntry){
        .id = id,
        .level = setup->level,
        .title = replay->title,
        .sim = replay->sim,
        .content = replay->content,
        .stock = setup->level[0] != '\0' && setup->tuning.count == 0 && loadout_is_stock(&setup->loadout),
        .finished = replay->result.finished,
        .ticks = replay->result.ticks,
        .score = replay->result.score,
    };
}

const ReplayEntry *replay_list_find(const Save *save, Id replay)
{
    return save_find(save, TABLE_REPLAYS, &(ReplayEntry){.id = replay});
}

bool replay_list_holds_best_time(const Save *save, Id replay)
{
    SAVE_EACH (Record, record, save, TABLE_RECORDS)
        if (record->ticks_replay == replay) return true;
    return false;
}

bool replay_list_holds_best_score(const Save *save, Id replay)
{
    SAVE_EACH (Record, record, save, TABLE_RECORDS)
        if (record->score_replay == replay) return true;
    return false;
}

Stamp replay_list_last_use(const ReplayEntry *entry)
{
    return entry->pin_changed > entry->added ? entry->pin_changed : entry->added;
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
    ReplayEntry *others = ARENA_NEW(&scratch, ReplayEntry, save->tables[TABLE_REPLAYS].count);
    int count = 0;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        bool for_good = entry->pinned || replay_list_holds_best_time(save, entry->id) ||
                        replay_list_holds_best_score(save, entry->id);
        if (!for_good) others[count++] = *entry;
    }
    qsort(others, (size_t)count, sizeof *others, most_recent_first);
    for (int i = RECENT_REPLAYS; i < count; i++) save_remove(save, TABLE_REPLAYS, &others[i]);
    arena_free(&scratch);
}
