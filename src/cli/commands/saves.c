// The desktop's progress: what it holds, and files in and out.

#include "cli/cli.h"
#include "game/career/progress.h"
#include "save/desktop/home.h"
#include "save/tables/ledger.h"

#include <inttypes.h>
#include <stdio.h>

static void print_json(Call *call, const Save *save, bool changed)
{
    JsonWriter *json = &call->output;
    json_begin_object(json, NULL);
    json_put_string(json, "folder", home_folder());
    json_put_int(json, "coins", progress_coins(save));
    json_put_int(json, "owed", ledger_owed(save));
    json_put_flag(json, "changed", changed);
    json_next_line(json, 0);
    save_write_tables(json, save);
    json_end_object(json);
}

static void print_summary(Call *call, const Save *save)
{
    text_print(&call->answer, "%s: %" PRId64 " coins, %d levels finished, %d replays\n", home_folder(),
               progress_coins(save), save->tables[TABLE_FINISHES].count, save->tables[TABLE_REPLAYS].count);
    RecordHolders holders = replay_list_holders(call->arena, save);
    SAVE_EACH (ReplayEntry, entry, save, TABLE_REPLAYS) {
        char path[REPLAY_PATH_SIZE];
        bool best = id_set_has(&holders.runs, entry->id) || id_set_has(&holders.scores, entry->id);
        text_print(&call->answer, "  %s  %-6s %7.2f s %8" PRId64 " points%s%s%s\n", replay_list_path(entry->id, path),
                   mode_is_custom(entry->level) ? "custom" : text_shown(call->arena, entry->level, ""),
                   (double)entry->ticks / TICKS_PER_SECOND, entry->score, best ? "  best" : "",
                   entry->pinned ? "  pinned" : "", entry->binned ? "  in the bin" : "");
    }
}

static bool import_file(Call *call, Store *store, const char *path, bool *changed)
{
    Asset file;
    Imported imported;
    if (!cli_read_file(call, path, &file) || !store_import(store, path, file.text, file.size, &imported, &call->error))
        return false;
    *changed = imported.changed;
    if (!call->json) text_print(&call->answer, "%s: %s\n", path, imported.changed ? "imported" : "nothing new");
    return true;
}

/// What does not fit in one file goes on in FILE.2.json and so on.
static bool export_file(Call *call, Store *store, const char *path)
{
    bool written = true;
    for (int part = 1, next = 0; written && (part == 1 || next != 0); part++) {
        Arena scratch = {0};
        Text name = {.arena = &scratch}, text = {.arena = &scratch};
        text_print(&name, part == 1 ? "%s" : "%s.%d.json", path, part);
        text_print(&text, "%s", store_export(store, &scratch, &next));
        written = cli_write_file(call, name.data, &text);
        if (written && part > 1) fprintf(stderr, "the export goes on in %s\n", text_shown(&scratch, name.data, ""));
        arena_free(&scratch);
    }
    return written;
}

static Status run(Call *call)
{
    const char *from = cli_option(call, "import"), *to = cli_option(call, "export");
    Store *store = store_new(home_host(NULL));
    bool changed = false;
    bool done =
        home_sync_and_report(store, &call->error) &&
        (from == NULL || (import_file(call, store, from, &changed) && home_sync_and_report(store, &call->error))) &&
        (to == NULL || export_file(call, store, to));
    if (done && call->json) print_json(call, store_view(store), changed);
    if (done && !call->json) print_summary(call, store_view(store));
    store_free(store);
    return done ? STATUS_DONE : STATUS_UNREADABLE;
}

const Command saves_command = {
    .name = "saves",
    .help = "list the progress and replays in the data folder",
    .options = {{"import", "FILE", "first merge exported progress, or add a replay", false},
                {"export", "FILE", "write all progress and replays as one file", false}},
    .run = run,
};
