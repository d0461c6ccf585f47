#include "game/career/best_runs.h"

#include "game/career/progress.h"
#include "game/run/loaded_level.h"
#include "save/tables/replay_list.h"

#include <stdlib.h>
#include <string.h>

static bool is_outdated(const Record *record)
{
    return progress_is_outdated(&(ReplayEntry){
        .level = record->level, .sim = record->sim, .content = record->content, .stock = record->level[0] != '\0'});
}

static bool is_better(const Record *record, const Record *best)
{
    if (best == NULL) return true;
    return is_outdated(record) != is_outdated(best) ? is_outdated(best) : record->ticks < best->ticks;
}

Id best_runs_of_level(const Save *save, const char *level, Hash content)
{
    const Record *best = NULL;
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        if (strcmp(record->level, level) != 0 || (level[0] == '\0' && record->content != content)) continue;
        bool is_kept = save_find(save, TABLE_REPLAYS, &(ReplayEntry){.id = record->ticks_replay}) != NULL;
        if (is_kept && is_better(record, best)) best = record;
    }
    return best != NULL ? best->ticks_replay : 0;
}

const ReplayEntry *best_runs_on_track(const Save *save, Hash content, bool own)
{
    const ReplayEntry *best = NULL;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        bool fits = entry->level[0] == '\0' && entry->content == content && entry->finished && entry->own == own;
        if (fits && (best == NULL || entry->ticks < best->ticks)) best = entry;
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
        bool is_newer = entry->own && (newest == NULL || entry->added > newest->added);
        if (is_newer && progress_is_finished(save, entry->level) && is_on_the_menu(entry->level, daily)) newest = entry;
    }
    if (newest != NULL) return newest->level;
    const char *last = "";
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES)
        if (is_on_the_menu(finish->level, daily)) last = finish->level;
    return last;
}

/// Lower comes first.
static int rank(const ListedReplay *listed)
{
    if (listed->best_time && !listed->outdated) return 0;
    if (listed->best_score && !listed->outdated) return 1;
    if (listed->entry->pinned) return 2;
    return listed->best_time || listed->best_score ? 3 : 4;
}

static int compare(const void *first, const void *second)
{
    const ListedReplay *a = first, *b = second;
    if (rank(a) != rank(b)) return rank(a) - rank(b);
    if (a->entry->added != b->entry->added) return a->entry->added > b->entry->added ? -1 : 1;
    return a->entry->id < b->entry->id ? -1 : 1;
}

const ListedReplay *best_runs_first(Arena *arena, const Save *save, const char *level, int *count)
{
    ListedReplay *list = NULL;
    *count = 0;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        if (level != NULL && strcmp(entry->level, level) != 0) continue;
        *ARENA_PUSH(arena, list, *count) =
            (ListedReplay){entry, replay_list_holds_best_time(save, entry->id),
                           replay_list_holds_best_score(save, entry->id), progress_is_outdated(entry)};
    }
    if (list != NULL) qsort(list, (size_t)*count, sizeof *list, compare);
    return list;
}
