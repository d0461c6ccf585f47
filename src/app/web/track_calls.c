// The player's list of tracks, and sharing them: web/bridge/calls/editor.js.

#include "app/web/bridge.h"
#include "game/career/best_runs.h"
#include "game/editor/my_tracks.h"
#include "game/editor/old_fronts.h"
#include "game/editor/track_code.h"
#include "save/replay/code.h"
#include "save/tables/replay_list.h"

#include <stdlib.h>
#include <string.h>

static bool find_file(Request *call, Id id, Asset *file)
{
    *file = my_tracks_file(store_home(), call->arena, id);
    return file->text != NULL || error_set(&call->error, ERROR_TRACK_GONE);
}

static void put_run(JsonWriter *json, const char *key, const ReplayEntry *run)
{
    if (!run) {
        json_put_null(json, key);
        return;
    }
    json_begin_object(json, key);
    json_put_hash(json, "id", run->id);
    json_put_int(json, "ticks", run->ticks);
    RunResult result = replay_list_result(run);
    json_put_int(json, "distance", result_metres(&result));
    json_end_object(json);
}

static void put_track(JsonWriter *json, const Save *save, const TrackEntry *entry)
{
    const Record *record = records_best(save, "", entry->content);
    json_begin_object(json, NULL);
    json_put_hash(json, "id", entry->id);
    json_put_string(json, "name", entry->name);
    json_put_hash(json, "content", entry->content);
    json_put_flag(json, "own", entry->own);
    json_put_int(json, "changed", entry->changed);
    json_put_int(json, "ticks", record ? record->ticks : 0);
    json_put_int(json, "distance", records_distance_to_beat(save, "", entry->content));
    put_run(json, "run", best_runs_on_track(save, entry->content, true));
    put_run(json, "ghost", best_runs_on_track(save, entry->content, false));
    json_end_object(json);
}

static int latest_first(const void *left, const void *right)
{
    const TrackEntry *a = left, *b = right;
    return a->changed != b->changed ? (a->changed < b->changed) - (a->changed > b->changed) : id_compare(a, b);
}

BRIDGE_CALL(tracks)
{
    const Save *save = store_view(store_home());
    TrackEntry *tracks = ARENA_NEW(call->arena, TrackEntry, save->tables[TABLE_TRACKS].count + 1);
    int count = 0, first = max_int(args->from, 0);
    SAVE_EACH (TrackEntry, entry, save, TABLE_TRACKS)
        if (entry->file != 0 && entry->binned == args->binned) tracks[count++] = *entry;
    qsort(tracks, (size_t)count, sizeof *tracks, latest_first);
    json_begin_object(reply, NULL);
    json_put_int(reply, "count", count);
    json_begin_list(reply, "rows");
    for (int i = first; i < count && i - first < args->most; i++) put_track(reply, save, &tracks[i]);
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

BRIDGE_CALL(track)
{
    const Save *save = store_view(store_home());
    const TrackEntry *entry = track_list_find(save, args->id);
    if (entry != NULL) put_track(reply, save, entry);
    return true;
}

BRIDGE_CALL(track_text)
{
    Asset file;
    if (!find_file(call, args->id, &file)) return false;
    json_put_string(reply, NULL, file.text);
    return true;
}

BRIDGE_CALL(track_bin)
{
    store_bin_track(store_home(), args->id, args->binned);
    return true;
}

BRIDGE_CALL(track_duplicate)
{
    return my_tracks_duplicate(store_home(), args->id, args->name, &call->error);
}

BRIDGE_CALL(track_ride)
{
    Setup setup = {0};
    return find_file(call, args->id, &setup.custom) &&
           seat_open(app_seat(), store_view(store_home()), &setup, &call->error);
}

BRIDGE_CALL(track_note_run)
{
    json_put_flag(reply, NULL, my_tracks_note_run(store_home(), ride_replay(app_ride())));
    return true;
}

BRIDGE_CALL(tracks_repair)
{
    json_put_flag(reply, NULL, old_fronts_repair(store_home()));
    return true;
}

BRIDGE_CALL(track_recognise)
{
    json_put_flag(reply, NULL, my_tracks_recognise(&(Asset){"level", call->file, call->file_size}));
    return true;
}

BRIDGE_CALL(challenge_recognise)
{
    json_put_flag(reply, NULL, json_is_meant(call->file) || code_kind(call->file) == CODE_CHALLENGE);
    return true;
}

BRIDGE_CALL(track_receive)
{
    bool is_new = false;
    Id id = my_tracks_receive(store_home(), &(Asset){args->name, call->file, call->file_size}, &is_new, &call->error);
    json_begin_object(reply, NULL);
    json_put_hash(reply, "id", id);
    json_put_flag(reply, "isNew", is_new);
    json_end_object(reply);
    return id != 0;
}

BRIDGE_CALL(track_code)
{
    SharedTrack track = {0};
    if (!find_file(call, args->id, &track.level)) return false;
    const char *run = store_replay_text(store_home(), call->arena, args->ghost);
    if (run) track.ghost = replay_read(call->arena, "ghost", run, strlen(run), &call->error);
    const char *code = track_code_write(call->arena, track, &call->error);
    json_put_string(reply, NULL, code);
    return code != NULL;
}
