// The page's calls about the player's list of tracks, and sharing them.

#include "app/app.h"
#include "app/web/bridge.h"
#include "game/career/progress.h"
#include "game/editor/my_tracks.h"
#include "game/editor/track_code.h"

#include <string.h>

static Id id_argument(const Request *call, const char *key)
{
    Id id = 0;
    return id_parse(call_string(call, key, ""), &id) ? id : 0;
}

static bool find_file(Request *call, Asset *file)
{
    *file = my_tracks_file(store_home(), call->arena, id_argument(call, "id"));
    return file->text != NULL || call_refuse(call, "This track's file is missing or damaged.");
}

BRIDGE_CALL(tracks)
{
    const Save *save = store_view(store_home());
    Course *course = ARENA_NEW(call->arena, Course, 1);
    const char *separator = "";
    text_print(&call->reply, "[");
    SAVE_EACH (TrackEntry, entry, save, TABLE_TRACKS) {
        if (entry->content == 0) continue; // deleted
        char id[ID_TEXT_SIZE], content[ID_TEXT_SIZE];
        course->content_hash = entry->content;
        const Record *record = progress_record(save, "", course);
        text_print(&call->reply,
                   "%s{\"id\":\"%s\",\"content\":\"%s\",\"own\":%s,\"changed\":%.0f,\"ticks\":%d,\"name\":", separator,
                   id_format(entry->id, id), id_format(entry->content, content), json_truth(entry->own),
                   (double)entry->changed, record ? (int)record->ticks : 0);
        text_quote(&call->reply, entry->name);
        text_print(&call->reply, "}");
        separator = ",";
    }
    text_print(&call->reply, "]");
    return true;
}

BRIDGE_CALL(track_text)
{
    Asset file;
    if (!find_file(call, &file)) return false;
    text_quote(&call->reply, file.text);
    return true;
}

BRIDGE_CALL(track_delete)
{
    store_delete_track(store_home(), id_argument(call, "id"));
    return true;
}

BRIDGE_CALL(track_ride)
{
    Setup setup = {0};
    return find_file(call, &setup.custom) && session_open(app_session(), &setup, &call->error);
}

BRIDGE_CALL(track_note_run)
{
    text_print(&call->reply, "%s", json_truth(my_tracks_note_run(store_home(), session_replay(app_session()))));
    return true;
}

BRIDGE_CALL(track_recognise)
{
    text_print(&call->reply, "%s", json_truth(my_tracks_recognise(&(Asset){"level", call->file, call->file_size})));
    return true;
}

BRIDGE_CALL(track_receive)
{
    Asset file = {call_string(call, "name", CUSTOM_LEVEL_PATH), call->file, call->file_size};
    Id id = my_tracks_receive(store_home(), &file, &call->error);
    char text[ID_TEXT_SIZE];
    text_quote(&call->reply, id_format(id, text));
    return id != 0;
}

/// The code of the track `id`, with the library's replay `ghost` if one is named.
BRIDGE_CALL(track_code)
{
    SharedTrack track = {0};
    if (!find_file(call, &track.level)) return false;
    const char *run = store_replay_text(store_home(), call->arena, id_argument(call, "ghost"));
    if (run) track.ghost = replay_read(call->arena, "ghost", run, strlen(run), &call->error);
    const char *code = track_code_write(call->arena, track, &call->error);
    if (code) text_quote(&call->reply, code);
    return code != NULL;
}

/// The name of each built-in level, by its id. This builds none of them, so it is quick.
BRIDGE_CALL(level_names)
{
    const char *separator = "";
    text_print(&call->reply, "{");
    for (const Asset *file = built_in_assets; file < built_in_assets + built_in_asset_count; file++) {
        char id[NAME_SIZE];
        if (!asset_name_in(file, "levels", id)) continue;
        const Json *root = json_parse(call->arena, file->path, file->text, file->size, &call->error);
        const Json *name = root ? json_member(root, "name") : NULL;
        text_print(&call->reply, "%s\"%s\":", separator, id);
        text_quote(&call->reply, name && name->type == JSON_STRING ? name->string : "");
        separator = ",";
    }
    text_print(&call->reply, "}");
    return true;
}
