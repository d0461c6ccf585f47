#include "game/career/best_runs.h"

#include "game/career/finishes.h"
#include "game/career/outdated.h"
#include "game/run/loaded_level.h"
#include "save/tables/replay_list.h"

#include <string.h>

static bool is_outdated(const Record *record)
{
    return replay_is_outdated(&(ReplayEntry){.level = record->level,
                                             .sim = record->sim,
                                             .content = record->content,
                                             .stock = !mode_is_custom(record->level)});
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
        if (strcmp(record->level, level) != 0 || (mode_is_custom(level) && record->content != content)) continue;
        const ReplayEntry *entry = replay_list_find(save, record->ticks_replay);
        if (entry != NULL && !entry->binned && is_better(record, best)) best = record;
    }
    return best != NULL ? best->ticks_replay : 0;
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
        bool is_newer = entry->own && (newest == NULL || entry->added > newest->added);
        if (is_newer && finishes_has(save, entry->level) && is_on_the_menu(entry->level, daily)) newest = entry;
    }
    if (newest != NULL) return newest->level;
    const char *last = "";
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES)
        if (is_on_the_menu(finish->level, daily)) last = finish->level;
    return last;
}
