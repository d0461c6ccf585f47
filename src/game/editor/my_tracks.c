#include "game/editor/my_tracks.h"

#include "base/encoding.h"
#include "game/editor/track_code.h"

#include <string.h>

static Id put(Store *store, Id id, const Editor *editor, bool own)
{
    const Course *course = editor->course;
    TrackEntry entry = {.id = id, .name = course->level.name, .content = course->content_hash, .own = own};
    return store_put_track(store, entry, editor->file.text);
}

Id my_tracks_keep(Store *store, Id id, const Editor *editor)
{
    return put(store, id, editor, true);
}

Asset my_tracks_file(const Store *store, Arena *arena, Id id)
{
    const char *text = store_track_text(store, arena, id);
    return (Asset){CUSTOM_LEVEL_PATH, text, text ? strlen(text) : 0};
}

bool my_tracks_recognise(const Asset *file)
{
    Arena scratch = {0};
    Error ignored;
    const Json *root = json_parse(&scratch, file->path, file->text, file->size, &ignored);
    bool is_track = root ? json_member(root, "track") != NULL : track_code_in_file(&scratch, file) != NULL;
    arena_free(&scratch);
    return is_track;
}

static Id find_twin(const Store *store, Arena *arena, const Editor *editor)
{
    SAVE_EACH (TrackEntry, entry, store_view(store), TABLE_TRACKS) {
        if (entry->content != editor->course->content_hash) continue;
        const char *text = store_track_text(store, arena, entry->id);
        if (text && strcmp(text, editor->file.text) == 0) return entry->id;
    }
    return 0;
}

static bool file_ghost(Store *store, Arena *arena, const Replay *ghost, const Editor *editor, Error *error)
{
    Replay run = *ghost;
    run.setup.custom = editor->file;
    Text text = replay_write(arena, &run);
    Imported imported;
    return store_import(store, "ghost", text.data, text.size, &imported, error);
}

Id my_tracks_receive(Store *store, const Asset *file, Error *error)
{
    Arena scratch = {0};
    SharedTrack track = {*file, NULL};
    const char *text = encoding_to_utf8(&scratch, file->text, file->size).data;
    bool found = strchr(text, '{') != NULL || track_code_read(&scratch, text, &track, error);
    Editor *editor = found ? editor_open(&track.level, error) : NULL;
    Id id = 0;
    if (editor && (!track.ghost || file_ghost(store, &scratch, track.ghost, editor, error))) {
        id = find_twin(store, &scratch, editor);
        if (id == 0) id = put(store, 0, editor, false);
    }
    editor_close(editor);
    arena_free(&scratch);
    return id;
}

bool my_tracks_offer_time(Editor *editor, const Replay *run)
{
    Error ignored;
    int standing = editor->course->level.medals.author;
    if (run->content != editor->course->content_hash || replay_unranked_reason(run) != NULL) return false;
    if (standing > 0 && standing <= run->result.ticks) return false;
    return editor_apply(editor, &(Edit){.kind = EDIT_SET_MEDALS, .step = run->result.ticks}, &ignored);
}

bool my_tracks_note_run(Store *store, const Replay *run)
{
    Arena scratch = {0};
    Id *ids = NULL; // listed first, since storing changes the table
    int count = 0;
    SAVE_EACH (TrackEntry, entry, store_view(store), TABLE_TRACKS)
        if (entry->own && entry->content == run->content) *ARENA_PUSH(&scratch, ids, count) = entry->id;
    bool taken = false;
    for (int i = 0; i < count; i++) {
        Error ignored;
        Asset file = my_tracks_file(store, &scratch, ids[i]);
        Editor *editor = file.text ? editor_open(&file, &ignored) : NULL;
        if (editor && my_tracks_offer_time(editor, run)) {
            my_tracks_keep(store, ids[i], editor);
            taken = true;
        }
        editor_close(editor);
    }
    arena_free(&scratch);
    return taken;
}
