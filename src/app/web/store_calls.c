// The store's calls: web/bridge/calls/store.js.

#include "app/web/bridge.h"
#include "game/career/loadout.h"
#include "game/career/outdated.h"
#include "game/career/shelves.h"
#include "save/store/commit.h"
#include "save/tables/ledger.h"
#include "save/web/home.h"

BRIDGE_CALL(store_commit)
{
    static const char *const names[] = {"unchanged", "written", "failed", "newer"};
    if (!folder_prepare(HOME_MOUNT, &call->error)) return false;
    CommitResult result = store_commit(store_home(), &call->error);
    Listing touched = store_touched(store_home());
    json_begin_object(reply, NULL);
    json_put_string(reply, "result", names[result]);
    json_begin_list(reply, "touched");
    for (int i = 0; i < touched.count; i++) json_put_string(reply, NULL, touched.names[i]);
    json_end_list(reply);
    json_end_object(reply);
    return result != COMMIT_FAILED;
}

BRIDGE_CALL(store_abandon)
{
    store_abandon(store_home());
    return true;
}

BRIDGE_CALL(store_confirm)
{
    static const char *const notices[] = {"recovered", "restarted", "declined",  "forked",
                                          "tidied",    "crowded",   "overspent", NULL};
    json_put_bits(reply, NULL, notices, store_confirm(store_home()));
    return true;
}

BRIDGE_CALL(store_summary)
{
    const Save *save = store_view(store_home());
    json_begin_object(reply, NULL);
    json_put_int(reply, "waiting", store_waiting(store_home()));
    json_put_int(reply, "coins", progress_coins(save));
    json_put_int(reply, "owed", ledger_owed(save));
    json_put_int(reply, "records", save_count_records(save, &(Save){0}));
    json_put_flag(reply, "atRisk", store_has_unsaved_work(store_home()));
    json_put_hash(reply, "digest", store_digest(store_home()));
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(store_settings)
{
    json_begin_object(reply, NULL);
    SAVE_EACH (Setting, setting, store_view(store_home()), TABLE_SETTINGS)
        json_put_string(reply, setting->key, setting->value);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(store_set_setting)
{
    return store_set_setting(store_home(), args->key, call->file) ||
           error_set(&call->error, ERROR_LONG_SETTING, SAVE_VALUE_MAX);
}

static void put_replay(Request *call, JsonWriter *json, const Save *save, const ListedReplay *listed)
{
    const ReplayEntry *entry = listed->entry;
    json_begin_object(json, NULL);
    json_put_hash(json, "id", entry->id);
    mode_write_level(json, "level", entry->level);
    json_put_string(json, "title", shelf_of(call->arena, save, entry).title);
    json_put_string(json, "name", entry->name);
    loadout_describe(json, "loadout", records_loadout(save, entry->id), app_library());
    json_put_int(json, "ticks", entry->ticks);
    json_put_int(json, "score", entry->score);
    RunResult result = replay_list_result(entry);
    json_put_int(json, "distance", result_metres(&result));
    json_put_int(json, "added", entry->added);
    // The tables do not know these, and the rows that an earlier release wrote never will.
    Arena scratch = {0};
    const Replay *replay = page_stored_replay(&scratch, entry->id);
    json_put_string(json, "rider", replay != NULL ? replay->name : "");
    reason_write(json, "unranked", replay != NULL ? replay_unranked_reason(replay) : NULL);
    arena_free(&scratch);
    json_put_flag(json, "finished", entry->finished);
    json_put_flag(json, "own", entry->own);
    json_put_flag(json, "pinned", entry->pinned);
    json_put_flag(json, "bestTime", listed->best_time);
    json_put_flag(json, "bestScore", listed->best_score);
    const TrackEntry *track = track_list_find(save, entry->track);
    bool is_of_an_old_edit = track_is_live(track) && track->content != entry->content;
    json_put_flag(json, "outdated", is_of_an_old_edit || replay_is_outdated(entry));
    json_end_object(json);
}

BRIDGE_CALL(store_replays)
{
    const Save *save = store_view(store_home());
    ReplayFilter filter = {args->shelf, args->level, args->content, args->binned};
    int count = 0, first = max_int(args->from, 0);
    const ListedReplay *all = shelves_replays(call->arena, save, filter, &count);
    json_begin_object(reply, NULL);
    json_put_int(reply, "count", count);
    json_begin_list(reply, "rows");
    for (int i = first; i < count && i - first < args->most; i++) put_replay(call, reply, save, &all[i]);
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(store_replay)
{
    const Save *save = store_view(store_home());
    const ReplayEntry *entry = replay_list_find(save, args->id);
    if (entry != NULL && !entry->binned) put_replay(call, reply, save, &(ListedReplay){.entry = entry});
    return true;
}

BRIDGE_CALL(store_locate)
{
    const Save *save = store_view(store_home());
    const ReplayEntry *entry = replay_list_find(save, args->id);
    if (entry == NULL || entry->binned) return true;
    ReplayFilter filter = {.shelf = shelf_of(call->arena, save, entry).key};
    int count = 0, index = 0;
    const ListedReplay *all = shelves_replays(call->arena, save, filter, &count);
    while (all[index].entry != entry) index++;
    json_begin_object(reply, NULL);
    json_put_string(reply, "shelf", filter.shelf);
    json_put_int(reply, "index", index);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(store_shelf)
{
    json_put_string(reply, NULL, shelf_key(args->level));
    return true;
}

BRIDGE_CALL(store_library)
{
    const Save *save = store_view(store_home());
    RecordHolders holders = replay_list_holders(call->arena, save);
    int count = 0, rolling = 0, binned = 0;
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        rolling += replay_list_can_roll_over(entry, &holders);
        binned += entry->binned != 0;
    }
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS) binned += track->binned != 0;
    const Shelf *shelves = shelves_list(call->arena, save, &count);
    json_begin_object(reply, NULL);
    json_put_int(reply, "rolling", rolling);
    json_put_int(reply, "rollingLimit", RECENT_REPLAYS);
    json_put_int(reply, "binned", binned);
    json_begin_list(reply, "shelves");
    for (int i = 0; i < count; i++) {
        json_begin_object(reply, NULL);
        json_put_string(reply, "key", shelves[i].key);
        mode_write_level(reply, "level", shelves[i].level);
        json_put_string(reply, "title", shelves[i].title);
        json_put_int(reply, "latest", shelves[i].latest);
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(store_replay_text)
{
    json_put_string(reply, NULL, store_replay_text(store_home(), call->arena, args->id));
    return true;
}

BRIDGE_CALL(store_pin)
{
    store_pin(store_home(), args->id, args->pinned);
    return true;
}

BRIDGE_CALL(store_rename)
{
    store_rename(store_home(), args->id, call->file);
    return true;
}

BRIDGE_CALL(store_bin)
{
    store_bin(store_home(), args->id, args->binned);
    return true;
}

BRIDGE_CALL(store_empty_bin)
{
    store_empty_bin(store_home());
    return true;
}

BRIDGE_CALL(store_export)
{
    int next = max_int(args->from, 0);
    json_begin_object(reply, NULL);
    json_put_string(reply, "text", store_export(store_home(), call->arena, &next));
    json_put_int(reply, "next", next);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(store_mirror)
{
    json_put_string(reply, NULL, store_mirror(store_home(), call->arena, (size_t)max_int(args->bytes, 0)));
    return true;
}

BRIDGE_CALL(store_merge_mirror)
{
    bool changed = false;
    if (!store_merge_mirror(store_home(), call->file, call->file_size, &changed, &call->error)) return false;
    json_put_flag(reply, NULL, changed);
    return true;
}

BRIDGE_CALL(store_import)
{
    Imported imported;
    if (!store_import(store_home(), args->name, call->file, call->file_size, &imported, &call->error)) return false;
    json_begin_object(reply, NULL);
    json_put_string(reply, "kind", imported.is_replay ? "replay" : "progress");
    json_put_flag(reply, "changed", imported.changed);
    json_put_hash(reply, "id", imported.replay);
    json_put_int(reply, "replays", imported.replays);
    json_put_int(reply, "tracks", imported.tracks);
    json_put_int(reply, "records", imported.records);
    json_put_int(reply, "settings", imported.settings);
    json_put_int(reply, "coins", imported.coins);
    json_end_object(reply);
    return true;
}
