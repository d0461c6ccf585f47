#include "game/career/best_runs.h"

#include "game/career/finishes.h"
#include "game/career/outdated.h"
#include "game/career/records.h"
#include "game/run/loaded_level.h"
#include "save/tables/replay_list.h"

#include <string.h>

/// A record's replay, as one of those that could be offered.
typedef struct {
    const ReplayEntry *entry;
    bool is_outdated, is_on_other_vehicles;
} Candidate;

static int compare_entries(const ReplayEntry *a, const ReplayEntry *b)
{
    RunResult first = replay_list_result(a), second = replay_list_result(b);
    return result_compare(&first, &second);
}

static void consider(const Save *save, Id replay, const ReplayEntry *conditions, Hash content, Candidate *best)
{
    const ReplayEntry *entry = replay_list_find(save, replay);
    if (entry == NULL || entry->binned) return;
    Candidate candidate = {entry, replay_is_outdated(conditions), content != 0 && entry->content != content};
    int order = best->entry == NULL ? -1 : candidate.is_outdated - best->is_outdated;
    if (order == 0) order = candidate.is_on_other_vehicles - best->is_on_other_vehicles;
    if (order == 0) order = compare_entries(entry, best->entry);
    if (order < 0) *best = candidate;
}

Id best_runs_of_level(const Save *save, const char *level, Hash content)
{
    Candidate best = {0};
    bool is_custom = mode_is_custom(level);
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        if (strcmp(record->level, level) != 0 || (is_custom && record->content != content)) continue;
        ReplayEntry run = {.level = level, .sim = record->sim, .content = record->content, .stock = !is_custom};
        consider(save, record->ticks_replay, &run, content, &best);
    }
    char buffer[ID_TEXT_SIZE];
    const char *key = records_distance_key(level, content, buffer);
    SAVE_EACH (DistanceRecord, record, save, TABLE_DISTANCES) {
        if (strcmp(record->level, key) != 0 || strcmp(record->mode, mode_of(level)->name) != 0) continue;
        consider(save, record->distance_replay, replay_list_find(save, record->distance_replay), content, &best);
    }
    return best.entry != NULL ? best.entry->id : 0;
}

const ReplayEntry *best_runs_on_track(const Save *save, Hash content, bool own)
{
    // The record comes first, since a faster run of the player's can only be an unranked one.
    const ReplayEntry *best = own ? replay_list_find(save, best_runs_of_level(save, "", content)) : NULL;
    if (best != NULL) return best;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        bool fits = mode_is_custom(entry->level) && entry->content == content && entry->finished && entry->own == own;
        if (fits && !entry->binned && (best == NULL || compare_entries(entry, best) < 0)) best = entry;
    }
    return best;
}

static bool is_on_the_menu(const char *level, const char *daily)
{
    return strcmp(level, daily) == 0 || level_find(BUILT_IN_ASSETS, level) != NULL;
}

const char *best_runs_latest_level(const Save *save, const char *daily)
{
    const ReplayEntry *newest = NULL;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        bool is_newer = entry->own && (newest == NULL || replay_list_order(entry) > replay_list_order(newest));
        if (is_newer && finishes_has(save, entry->level) && is_on_the_menu(entry->level, daily)) newest = entry;
    }
    if (newest != NULL) return newest->level;
    const char *last = "";
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES)
        if (is_on_the_menu(finish->level, daily)) last = finish->level;
    return last;
}
