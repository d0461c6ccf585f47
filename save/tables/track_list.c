#include "save/tables/track_list.h"

#include <stdlib.h>

const TrackEntry *track_list_find(const Save *save, Id track)
{
    return save_find(save, TABLE_TRACKS, &(TrackEntry){.id = track});
}

IdSet track_list_files(Arena *arena, const Save *save)
{
    IdSet files = {0};
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS)
        if (track->file != 0) id_set_add(&files, arena, track->file);
    id_set_sort(&files);
    return files;
}

static bool is_gone(const void *track, const void *context)
{
    (void)context;
    return ((const TrackEntry *)track)->file == 0;
}

static void make_room(Save *save, int rows)
{
    if (save->tables[TABLE_TRACKS].count + rows > SAVE_MAX_ROWS) save_remove_where(save, TABLE_TRACKS, is_gone, NULL);
}

bool track_list_has_room(const Save *save)
{
    int count = 0;
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS) count += track->file != 0;
    return count < SAVE_MAX_ROWS;
}

bool track_list_edit(Save *save, TrackEntry edit, Lineage lineage)
{
    const TrackEntry *old = track_list_find(save, edit.id);
    bool has_forked = track_list_find(save, lineage.fork) != NULL;
    bool forks = !has_forked && track_is_live(old) && old->file != lineage.base && old->file != edit.file;
    if (forks || has_forked) edit.id = lineage.fork;
    old = track_list_find(save, edit.id);
    if (old == NULL)
        make_room(save, 1);
    else if (old->changed >= edit.changed)
        edit.changed = old->changed + 1;
    save_put(save, TABLE_TRACKS, &edit);
    return forks;
}

void track_list_import(Save *save, const Save *other)
{
    Arena scratch = {0};
    Save added = {.arena = &scratch}, copies = {.arena = &scratch};
    IdSet files = track_list_files(&scratch, save);
    SAVE_EACH (TrackEntry, theirs, other, TABLE_TRACKS) {
        const TrackEntry *ours = track_list_find(save, theirs->id);
        if (!track_is_live(theirs)) continue;
        if (!track_is_live(ours) || ours->file == theirs->file) {
            save_put(&added, TABLE_TRACKS, theirs);
        } else if (!id_set_has(&files, theirs->file)) {
            bool is_later = theirs->changed > ours->changed;
            TrackEntry copy = is_later ? *ours : *theirs;
            copy.id = hash_word(copy.id, copy.file);
            save_put(&copies, TABLE_TRACKS, &copy);
            if (is_later) save_put(&added, TABLE_TRACKS, theirs);
        }
    }
    make_room(save, added.tables[TABLE_TRACKS].count + copies.tables[TABLE_TRACKS].count);
    save_merge_table(save, TABLE_TRACKS, &added);
    save_merge_table(save, TABLE_TRACKS, &copies);
    arena_free(&scratch);
}

void track_list_empty_bin(Save *save, Stamp until)
{
    TrackEntry *tracks = save->tables[TABLE_TRACKS].rows;
    for (int i = 0; i < save->tables[TABLE_TRACKS].count; i++)
        if (tracks[i].binned && tracks[i].changed <= until)
            tracks[i] = (TrackEntry){.id = tracks[i].id, .changed = tracks[i].changed, .name = ""};
}
