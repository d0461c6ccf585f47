#include "game/editor/old_fronts.h"

#include "game/career/records.h"
#include "game/editor/my_tracks.h"
#include "game/replay/ending.h"
#include "game/run/loaded_level.h"
#include "save/tables/replay_list.h"

#include <string.h>

static void claim_records(Store *store, Arena *arena, const Course *course, const Replay *run, Id id)
{
    Save gains = {.arena = arena};
    records_claim(store_view(store), course, run, id, &gains);
    SAVE_EACH (Record, row, &gains, TABLE_RECORDS) store_put_row(store, TABLE_RECORDS, row);
    SAVE_EACH (DistanceRecord, row, &gains, TABLE_DISTANCES) store_put_row(store, TABLE_DISTANCES, row);
    SAVE_EACH (SectorBest, row, &gains, TABLE_SECTORS) store_put_row(store, TABLE_SECTORS, row);
}

/// Returns false if its file or its level cannot be had just now.
static bool trace_run(Store *store, Id id)
{
    Arena scratch = {0};
    Error ignored;
    const char *text = store_replay_text(store, &scratch, id);
    const Replay *stored = text ? replay_read(&scratch, "replay", text, strlen(text), &ignored) : NULL;
    LoadedLevel *loaded = stored ? level_load(&stored->setup, &ignored) : NULL;
    bool is_traced = loaded != NULL;
    if (is_traced) {
        Replay run = *stored;
        run.result = ending_trace(stored, loaded->course);
        ReplayEntry entry = *replay_list_find(store_view(store), id);
        entry.chase = replay_list_chase(&run.result);
        store_put_row(store, TABLE_REPLAYS, &entry);
        if (entry.own) claim_records(store, &scratch, loaded->course, &run, id);
    }
    level_unload(loaded);
    arena_free(&scratch);
    return is_traced;
}

bool old_fronts_repair(Store *store)
{
    Arena scratch = {0};
    Id *runs = NULL; // They are listed first, since storing changes the table.
    int count = 0, traced = 0;
    SAVE_EACH (ReplayEntry, entry, store_view(store), TABLE_REPLAYS)
        if (entry->distance > 0 && entry->finished && entry->chase == CHASE_UNKNOWN && mode_is_custom(entry->level))
            *ARENA_PUSH(&scratch, runs, count) = entry->id;
    for (int i = 0; i < count; i++)
        if (trace_run(store, runs[i])) runs[traced++] = runs[i];
    for (int i = 0; i < traced; i++) {
        const ReplayEntry *entry = replay_list_find(store_view(store), runs[i]);
        if (entry == NULL || !entry->own || entry->chase != CHASE_CAUGHT) continue;
        const Record *best = records_on_starters(store_view(store), "", entry->content);
        my_tracks_replace_time(store, entry->content, (int)entry->ticks, best != NULL ? (int)best->ticks : 0);
    }
    arena_free(&scratch);
    return traced > 0;
}
