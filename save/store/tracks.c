#include "save/store/tracks.h"

#include "save/store/store_parts.h"

#include <stdio.h>
#include <string.h>

const char *track_path(Id file, char out[TRACK_PATH_SIZE])
{
    char id[ID_TEXT_SIZE];
    snprintf(out, TRACK_PATH_SIZE, "levels/%s.json", id_format(file, id));
    return out;
}

Draft store_draft_of(const Store *store, Id track)
{
    const TrackEntry *entry = track_list_find(store_view(store), track);
    return entry != NULL ? (Draft){track, {.base = entry->file}} : (Draft){0};
}

static void queue_track(Store *store, TrackEntry entry, Lineage lineage, const char *text)
{
    entry.changed = store_stamp_after(store, 0);
    Operation *operation = operation_new(store_make_id(store));
    operation->lineage = lineage;
    save_put(&operation->gains, TABLE_TRACKS, &entry);
    if (text != NULL) operation_attach(operation, entry.file, text);
    store_queue_edit(store, operation, TABLE_TRACKS);
}

static void follow_fork(Store *store, Draft *draft)
{
    bool has_forked = draft->lineage.fork != 0 && track_list_find(store_view(store), draft->lineage.fork) != NULL;
    if (has_forked) draft->id = draft->lineage.fork;
    if (has_forked || draft->lineage.fork == 0) draft->lineage.fork = store_make_id(store);
}

bool store_put_track(Store *store, Draft *draft, TrackEntry entry, const char *text, Error *error)
{
    follow_fork(store, draft);
    const TrackEntry *old = track_list_find(store_view(store), draft->id);
    entry.file = replay_list_id(text);
    bool replaces = old != NULL && old->file == draft->lineage.base;
    if (replaces && track_is_live(old) && old->file == entry.file) return true;
    if (!replaces && !track_list_has_room(store_view(store))) return error_set(error, ERROR_MANY_TRACKS, SAVE_MAX_ROWS);
    if (draft->id == 0) draft->id = store_make_id(store);
    entry.id = draft->id;
    queue_track(store, entry, draft->lineage, text);
    draft->lineage.base = entry.file;
    follow_fork(store, draft);
    return true;
}

void store_bin_track(Store *store, Id track, bool binned)
{
    const TrackEntry *old = track_list_find(store_view(store), track);
    if (old == NULL || old->file == 0 || old->binned == binned) return;
    TrackEntry entry = *old;
    entry.binned = binned;
    Arena scratch = {0};
    queue_track(store, entry, (Lineage){old->file, store_make_id(store)}, store_track_text(store, &scratch, track));
    arena_free(&scratch);
}

const char *store_read_track(const Store *store, Arena *arena, Id file)
{
    char path[TRACK_PATH_SIZE];
    return store_read_file(store, arena, track_path(file, path), file);
}

const char *store_track_text(const Store *store, Arena *arena, Id track)
{
    const TrackEntry *entry = track_list_find(store_view(store), track);
    if (entry == NULL || entry->file == 0) return NULL;
    const char *text = store_waiting_file(store, entry->file);
    return text != NULL ? arena_copy(arena, text, strlen(text)) : store_read_track(store, arena, entry->file);
}
