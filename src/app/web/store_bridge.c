// The calls behind web/store/.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/career/loadout.h"
#include "game/career/progress.h"
#include "save/store/commit.h"
#include "save/web/home.h"

#include <inttypes.h>
#include <string.h>

BRIDGE_CALL(store_commit)
{
    static const char *const names[] = {"unchanged", "written", "failed", "newer"};
    if (!folder_prepare(HOME_MOUNT, &call->error)) return false;
    CommitResult result = store_commit(store_home(), &call->error);
    text_quote(&call->reply, names[result]);
    return result != COMMIT_FAILED;
}

BRIDGE_CALL(store_abandon)
{
    store_abandon(store_home());
    return true;
}

BRIDGE_CALL(store_confirm)
{
    unsigned notices = store_confirm(store_home());
    text_print(&call->reply, "{\"recovered\":%s,\"restarted\":%s,\"declined\":%s}",
               json_truth(notices & NOTICE_RECOVERED), json_truth(notices & NOTICE_RESTARTED),
               json_truth(notices & NOTICE_DECLINED));
    return true;
}

BRIDGE_CALL(store_summary)
{
    const Save *save = store_view(store_home());
    Text tables = {.arena = call->arena};
    char digest[ID_TEXT_SIZE];
    WRITE_TO(&tables, save_write_tables(&json, save));
    text_print(&call->reply,
               "{\"waiting\":%d,\"coins\":%" PRId64 ",\"records\":%d,\"recentLimit\":%d,\"digest\":\"%s\"}",
               store_waiting(store_home()), progress_coins(save), save->tables[TABLE_RECORDS].count, RECENT_REPLAYS,
               id_format(hash_string(HASH_START, tables.data), digest));
    return true;
}

BRIDGE_CALL(store_settings)
{
    const char *separator = "";
    text_print(&call->reply, "{");
    SAVE_EACH (Setting, setting, store_view(store_home()), TABLE_SETTINGS) {
        text_print(&call->reply, "%s", separator);
        text_quote(&call->reply, setting->key);
        text_print(&call->reply, ":");
        text_quote(&call->reply, setting->value);
        separator = ",";
    }
    text_print(&call->reply, "}");
    return true;
}

BRIDGE_CALL(store_set_setting)
{
    return store_set_setting(store_home(), call_string(call, "key", ""), call->file) ||
           call_refuse(call, "A setting can hold at most %d bytes.", SAVE_VALUE_MAX);
}

BRIDGE_CALL(store_spend)
{
    bool bought = store_spend(store_home(), call_string(call, "item", ""), call_int(call, "price", -1));
    text_print(&call->reply, "%s", json_truth(bought));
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

static void write_entry(Text *text, const Save *save, const ReplayEntry *entry)
{
    char id[ID_TEXT_SIZE], content[ID_TEXT_SIZE];
    text_print(text, "{\"id\":\"%s\",\"content\":\"%s\",\"level\":", id_format(entry->id, id),
               id_format(entry->content, content));
    text_quote(text, entry->level);
    text_print(text, ",\"title\":");
    text_quote(text, entry->title);
    text_print(text, ",\"name\":");
    text_quote(text, entry->name);
    text_print(text, ",\"loadout\":");
    WRITE_TO(text, loadout_describe(&json, NULL, record_loadout(save, entry->id), app_library()));
    text_print(text, ",\"ticks\":%" PRId64 ",\"score\":%" PRId64 ",\"added\":%" PRId64, entry->ticks, entry->score,
               entry->added);
    text_print(text, ",\"finished\":%s,\"own\":%s,\"pinned\":%s,\"bestTime\":%s,\"bestScore\":%s,\"outdated\":%s}",
               json_truth(entry->finished), json_truth(entry->own), json_truth(entry->pinned),
               json_truth(replay_list_holds_best_time(save, entry->id)),
               json_truth(replay_list_holds_best_score(save, entry->id)), json_truth(progress_is_outdated(entry)));
}

BRIDGE_CALL(store_replays)
{
    const Save *save = store_view(store_home());
    const char *level = call_string(call, "level", NULL), *separator = "";
    text_print(&call->reply, "[");
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        if (level != NULL && strcmp(entry->level, level) != 0) continue;
        text_print(&call->reply, "%s", separator);
        write_entry(&call->reply, save, entry);
        separator = ",";
    }
    text_print(&call->reply, "]");
    return true;
}

static Id replay_argument(const Request *call)
{
    Id id = 0;
    return id_parse(call_string(call, "id", ""), &id) ? id : 0;
}

BRIDGE_CALL(store_replay_text)
{
    const char *text = store_replay_text(store_home(), call->arena, replay_argument(call));
    if (text != NULL) text_quote(&call->reply, text);
    return true;
}

BRIDGE_CALL(store_pin)
{
    store_pin(store_home(), replay_argument(call), call_flag(call, "pinned", true));
    return true;
}

BRIDGE_CALL(store_rename)
{
    store_rename(store_home(), replay_argument(call), call->file);
    return true;
}

BRIDGE_CALL(store_delete)
{
    store_delete(store_home(), replay_argument(call));
    return true;
}

BRIDGE_CALL(store_export)
{
    text_quote(&call->reply, store_export(store_home(), call->arena));
    return true;
}

BRIDGE_CALL(store_import)
{
    Imported imported;
    char id[ID_TEXT_SIZE];
    if (!store_import(store_home(), call_string(call, "name", "file"), call->file, call->file_size, &imported,
                      &call->error))
        return false;
    text_print(&call->reply, "{\"kind\":\"%s\",\"changed\":%s,\"id\":\"%s\"}",
               imported.is_replay ? "replay" : "progress", json_truth(imported.changed),
               id_format(imported.replay, id));
    return true;
}
