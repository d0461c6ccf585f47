#include "game/career/shelves.h"

#include "content/mode.h"
#include "game/career/outdated.h"
#include "save/tables/track_list.h"

#include <stdlib.h>
#include <string.h>

const char *shelf_key(const char *level)
{
    const Mode *mode = mode_of(level);
    return mode->shares_shelf ? mode->name : level;
}

Shelf shelf_of(Arena *arena, const Save *save, const ReplayEntry *entry)
{
    Shelf shelf = {shelf_key(entry->level), entry->level, entry->title, replay_list_order(entry)};
    if (!mode_is_custom(entry->level)) return shelf;
    const TrackEntry *track = track_list_find(save, entry->track);
    if (track != NULL && track->file != 0) shelf.title = track->name;
    Text key = {.arena = arena};
    text_print(&key, "~%s", shelf.title);
    shelf.key = key.data;
    return shelf;
}

/// A level may have been renamed, so the latest title comes first.
static int compare_shelves(const void *left, const void *right)
{
    const Shelf *a = left, *b = right;
    int order = strcmp(a->key, b->key);
    if (order == 0) order = (a->latest < b->latest) - (a->latest > b->latest);
    return order != 0 ? order : strcmp(a->title, b->title);
}

const Shelf *shelves_list(Arena *arena, const Save *save, int *count)
{
    Shelf *all = ARENA_NEW(arena, Shelf, save->tables[TABLE_REPLAYS].count + 1);
    int listed = 0;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        if (entry->binned) continue;
        Shelf shelf = shelf_of(arena, save, entry);
        if (listed == 0 || strcmp(all[listed - 1].key, shelf.key) != 0)
            all[listed++] = shelf;
        else if (compare_shelves(&shelf, &all[listed - 1]) < 0)
            all[listed - 1] = shelf;
    }
    qsort(all, (size_t)listed, sizeof *all, compare_shelves);
    *count = 0;
    for (int i = 0; i < listed; i++)
        if (*count == 0 || strcmp(all[*count - 1].key, all[i].key) != 0) all[(*count)++] = all[i];
    return all;
}

/// Lower comes first.
static int rank(const ListedReplay *listed)
{
    bool is_best = listed->best_time || listed->best_score;
    if (is_best && !replay_is_outdated(listed->entry)) return listed->best_time ? 0 : 1;
    if (listed->entry->pinned) return 2;
    return is_best ? 3 : 4;
}

static int compare_replays(const void *first, const void *second)
{
    const ListedReplay *a = first, *b = second;
    if (a->rank != b->rank) return a->rank - b->rank;
    Stamp left = replay_list_order(a->entry), right = replay_list_order(b->entry);
    if (left != right) return left > right ? -1 : 1;
    return a->entry->id < b->entry->id ? -1 : 1;
}

static bool passes(Arena *arena, const Save *save, const ReplayEntry *entry, const ReplayFilter *filter)
{
    return entry->binned == filter->binned && (filter->level == NULL || strcmp(entry->level, filter->level) == 0) &&
           (filter->content == 0 || entry->content == filter->content) &&
           (filter->shelf == NULL || strcmp(shelf_of(arena, save, entry).key, filter->shelf) == 0);
}

const ListedReplay *shelves_replays(Arena *arena, const Save *save, ReplayFilter filter, int *count)
{
    ListedReplay *list = ARENA_NEW(arena, ListedReplay, save->tables[TABLE_REPLAYS].count + 1);
    RecordHolders holders = replay_list_holders(arena, save);
    *count = 0;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        if (!passes(arena, save, entry, &filter)) continue;
        ListedReplay *listed = &list[(*count)++];
        *listed =
            (ListedReplay){entry, id_set_has(&holders.runs, entry->id), id_set_has(&holders.scores, entry->id), 0};
        if (!filter.binned) listed->rank = rank(listed);
    }
    qsort(list, (size_t)*count, sizeof *list, compare_replays);
    return list;
}
