#include "game/editor/my_tracks.h"

#include "base/encoding.h"
#include "game/editor/track_code.h"

#include <string.h>

static bool put(Store *store, Draft *draft, const Editor *editor, bool own, Error *error)
{
    const Course *course = editor->course;
    TrackEntry entry = {.name = course->level.name, .content = course->content_hash, .own = own};
    return store_put_track(store, draft, entry, editor->file.text, error);
}

bool my_tracks_keep(Store *store, Draft *draft, const Editor *editor, Error *error)
{
    return put(store, draft, editor, true, error);
}

bool my_tracks_duplicate(Store *store, Id id, const Json *name, Error *error)
{
    Arena scratch = {0};
    Asset file = my_tracks_file(store, &scratch, id);
    Editor *editor = file.text || error_set(error, ERROR_TRACK_GONE) ? editor_open(&file, error) : NULL;
    bool done = editor && editor_apply(editor, &(Edit){.kind = EDIT_SET_LEVEL, .name = "name", .value = name}, error) &&
                my_tracks_keep(store, &(Draft){0}, editor, error);
    editor_close(editor);
    arena_free(&scratch);
    return done;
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
        if (!track_is_live(entry) || entry->content != editor->course->content_hash) continue;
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

Id my_tracks_receive(Store *store, const Asset *file, bool *is_new, Error *error)
{
    Arena scratch = {0};
    SharedTrack track = {*file, NULL};
    const char *text = encoding_to_utf8(&scratch, file->text, file->size).data;
    bool found = json_is_meant(text) || track_code_read(&scratch, text, &track, error);
    Editor *editor = found ? editor_open(&track.level, error) : NULL;
    Draft draft = {.id = editor ? find_twin(store, &scratch, editor) : 0};
    *is_new = draft.id == 0;
    bool kept = editor && (!*is_new || put(store, &draft, editor, false, error));
    // With no room for the ghost, the track is still worth having.
    if (kept && track.ghost) file_ghost(store, &scratch, track.ghost, editor, error);
    Id id = kept ? draft.id : 0;
    editor_close(editor);
    arena_free(&scratch);
    return id;
}

bool my_tracks_offer_time(Editor *editor, const Replay *run)
{
    int standing = editor->course->level.medals.author;
    if (run->content != editor->course->content_hash || replay_unranked_reason(run) != NULL) return false;
    if (run->result.caught || (standing > 0 && standing <= run->result.ticks)) return false;
    editor_set_author_time(editor, run->result.ticks);
    return true;
}

/// Opens each of the player's own tracks with this content, and stores those for which `edit` returns true.
static bool edit_own_tracks(Store *store, Hash content, bool (*edit)(Editor *, const void *), const void *context)
{
    Arena scratch = {0};
    Id *ids = NULL; // listed first, since storing changes the table
    int count = 0;
    SAVE_EACH (TrackEntry, entry, store_view(store), TABLE_TRACKS)
        if (track_is_live(entry) && entry->own && entry->content == content)
            *ARENA_PUSH(&scratch, ids, count) = entry->id;
    bool taken = false;
    for (int i = 0; i < count; i++) {
        Error ignored;
        Asset file = my_tracks_file(store, &scratch, ids[i]);
        Editor *editor = file.text ? editor_open(&file, &ignored) : NULL;
        Draft draft = store_draft_of(store, ids[i]);
        taken |= editor && edit(editor, context) && my_tracks_keep(store, &draft, editor, &ignored);
        editor_close(editor);
    }
    arena_free(&scratch);
    return taken;
}

static bool offer_time(Editor *editor, const void *run)
{
    return my_tracks_offer_time(editor, run);
}

bool my_tracks_note_run(Store *store, const Replay *run)
{
    return edit_own_tracks(store, run->content, offer_time, run);
}

typedef struct {
    int wrong, right;
} Correction;

static bool correct_time(Editor *editor, const void *context)
{
    const Correction *correction = context;
    if (editor->course->level.medals.author != correction->wrong) return false;
    editor_set_author_time(editor, correction->right);
    return true;
}

void my_tracks_replace_time(Store *store, Hash content, int wrong, int right)
{
    edit_own_tracks(store, content, correct_time, &(Correction){wrong, right});
}
