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

bool tracks_use_file(const Save *save, Id file)
{
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS)
        if (track->file == file) return true;
    return false;
}

static const TrackEntry *find_track(const Store *store, Id id)
{
    return save_find(store_view(store), TABLE_TRACKS, &(TrackEntry){.id = id});
}

/// `text` is NULL for a deletion.
static void queue_track(Store *store, TrackEntry entry, const char *text)
{
    const TrackEntry *old = find_track(store, entry.id);
    entry.changed = store_stamp_after(store, old != NULL ? old->changed : 0);
    Operation *operation = operation_new(store_make_id(store));
    save_put(&operation->gains, TABLE_TRACKS, &entry);
    if (text != NULL) operation_attach(operation, entry.file, text);
    store_queue_edit(store, operation, TABLE_TRACKS);
}

Id store_put_track(Store *store, TrackEntry entry, const char *text)
{
    if (entry.id == 0) entry.id = store_make_id(store);
    entry.file = replay_list_id(text);
    queue_track(store, entry, text);
    return entry.id;
}

void store_delete_track(Store *store, Id track)
{
    const TrackEntry *old = find_track(store, track);
    if (old != NULL && old->file != 0) queue_track(store, (TrackEntry){.id = track}, NULL);
}

const char *store_read_track(const Store *store, Arena *arena, Id file)
{
    char path[TRACK_PATH_SIZE];
    return store_read_file(store, arena, track_path(file, path), file);
}

const char *store_track_text(const Store *store, Arena *arena, Id track)
{
    const TrackEntry *entry = find_track(store, track);
    if (entry == NULL || entry->file == 0) return NULL;
    const char *text = store_waiting_file(store, entry->file);
    return text != NULL ? arena_copy(arena, text, strlen(text)) : store_read_track(store, arena, entry->file);
}
