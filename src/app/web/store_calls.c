// The store's calls: web/calls/store.js.

#include "app/web/bridge.h"
#include "game/career/best_runs.h"
#include "game/career/loadout.h"
#include "save/store/commit.h"
#include "save/web/home.h"

BRIDGE_CALL(store_commit)
{
    static const char *const names[] = {"unchanged", "written", "failed", "newer"};
    if (!folder_prepare(HOME_MOUNT, &call->error)) return false;
    CommitResult result = store_commit(store_home(), &call->error);
    json_put_string(reply, NULL, names[result]);
    return result != COMMIT_FAILED;
}

BRIDGE_CALL(store_abandon)
{
    store_abandon(store_home());
    return true;
}

BRIDGE_CALL(store_confirm)
{
    static const char *const notices[] = {"recovered", "restarted", "declined", NULL};
    json_put_bits(reply, NULL, notices, store_confirm(store_home()));
    return true;
}

BRIDGE_CALL(store_summary)
{
    const Save *save = store_view(store_home());
    JsonWriter tables = json_writer(call->arena);
    save_write_tables(&tables, save);
    json_begin_object(reply, NULL);
    json_put_int(reply, "waiting", store_waiting(store_home()));
    json_put_int(reply, "coins", progress_coins(save));
    json_put_int(reply, "records", save->tables[TABLE_RECORDS].count);
    json_put_int(reply, "recentLimit", RECENT_REPLAYS);
    json_put_hash(reply, "digest", hash_string(HASH_START, tables.text.data));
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

BRIDGE_CALL(store_spend)
{
    json_put_flag(reply, NULL, store_spend(store_home(), args->item, args->price));
    return true;
}

/// Only a replay that holds a record has its loadout in the save's tables.
static const char *record_loadout(const Save *save, Id replay)
{
    SAVE_EACH (Record, record, save, TABLE_RECORDS) {
        if (record->ticks_replay == replay) return record->ticks_loadout;
        if (record->score_replay == replay) return record->score_loadout;
    }
    return "";
}

BRIDGE_CALL(store_replays)
{
    const Save *save = store_view(store_home());
    int count = 0;
    const ListedReplay *all = best_runs_first(call->arena, save, args->level, &count);
    json_begin_list(reply, NULL);
    for (const ListedReplay *listed = all; listed < all + count; listed++) {
        const ReplayEntry *entry = listed->entry;
        json_begin_object(reply, NULL);
        json_put_hash(reply, "id", entry->id);
        json_put_hash(reply, "content", entry->content);
        json_put_string(reply, "level", entry->level);
        json_put_string(reply, "title", entry->title);
        json_put_string(reply, "name", entry->name);
        loadout_describe(reply, "loadout", record_loadout(save, entry->id), app_library());
        json_put_int(reply, "ticks", entry->ticks);
        json_put_int(reply, "score", entry->score);
        json_put_int(reply, "added", entry->added);
        json_put_flag(reply, "finished", entry->finished);
        json_put_flag(reply, "own", entry->own);
        json_put_flag(reply, "pinned", entry->pinned);
        json_put_flag(reply, "bestTime", listed->best_time);
        json_put_flag(reply, "bestScore", listed->best_score);
        json_put_flag(reply, "outdated", listed->outdated);
        json_end_object(reply);
    }
    json_end_list(reply);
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

BRIDGE_CALL(store_delete)
{
    store_delete(store_home(), args->id);
    return true;
}

BRIDGE_CALL(store_export)
{
    json_put_string(reply, NULL, store_export(store_home(), call->arena));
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
    json_end_object(reply);
    return true;
}
