#include "game/career/best_runs.h"

#include "game/career/finishes.h"
#include "game/career/outdated.h"
#include "game/run/loaded_level.h"
#include "save/tables/replay_list.h"

#include <string.h>

/// A record's replay, as one of those that could be offered.
typedef struct {
    Id replay;
    int64_t merit; // More is better.
    bool is_outdated;
} Candidate;

static void consider(const Save *save, Candidate candidate, Candidate *best)
{
    const ReplayEntry *entry = replay_list_find(save, candidate.replay);
    if (entry == NULL || entry->binned) return;
    bool is_better = candidate.is_outdated != best->is_outdated ? best->is_outdated : candidate.merit > best->merit;
    if (best->replay == 0 || is_better) *best = candidate;
}

Id best_runs_of_level(const Save *save, const char *level, Hash content)
{
    Candidate best = {0};
    bool is_custom = mode_is_custom(level);
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        if (strcmp(record->level, level) != 0 || (is_custom && record->content != content)) continue;
        ReplayEntry run = {.level = level, .sim = record->sim, .content = record->content, .stock = !is_custom};
        consider(save, (Candidate){record->ticks_replay, -record->ticks, replay_is_outdated(&run)}, &best);
    }
    SAVE_EACH (DistanceRecord, record, save, TABLE_DISTANCES) {
        if (strcmp(record->level, level) != 0 || strcmp(record->mode, mode_of(level)->name) != 0) continue;
        ReplayEntry run = {.level = level, .sim = record->sim};
        consider(save, (Candidate){record->distance_replay, record->distance, replay_is_outdated(&run)}, &best);
    }
    return best.replay;
}

const ReplayEntry *best_runs_on_track(const Save *save, Hash content, bool own)
{
    const ReplayEntry *best = NULL;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        bool fits = mode_is_custom(entry->level) && entry->content == content && entry->finished && entry->own == own;
        if (fits && !entry->binned && (best == NULL || entry->ticks < best->ticks)) best = entry;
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
