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

/// Puts a row in `added` that will take the place of any with its id in `save`.
static void put_over(Save *added, const Save *save, TrackEntry track)
{
    const TrackEntry *old = track_list_find(save, track.id);
    if (old != NULL && old->changed >= track.changed) track.changed = old->changed + 1;
    save_put(added, TABLE_TRACKS, &track);
}

/// The same version gets the same id on every device.
static Id id_of_copy(const TrackEntry *version)
{
    return hash_word(version->id, version->file);
}

/// Keeps a version as a track of its own, under an id that no other text has.
static void put_copy(Save *copies, const Save *save, TrackEntry version)
{
    const TrackEntry *old = NULL;
    do {
        version.id = id_of_copy(&version);
        old = track_list_find(save, version.id);
    } while (old != NULL && old->file != 0 && old->file != version.file);
    if (!version.binned || !track_is_live(old)) put_over(copies, save, version);
}

/// Whether this save has had the version, and the player has since deleted it or moved on from it.
static bool was_given_up(const Save *save, const TrackEntry *theirs, const IdSet *all_files)
{
    const TrackEntry *ours = track_list_find(save, theirs->id);
    if (ours == NULL || (track_is_live(ours) && ours->file == theirs->file)) return false;
    if (id_set_has(all_files, theirs->file) || track_list_find(save, id_of_copy(theirs)) != NULL) return true;
    return !track_is_live(ours) && theirs->changed <= ours->changed;
}

void track_list_import(Save *save, const Save *other, bool is_chosen)
{
    Arena scratch = {0};
    Save added = {.arena = &scratch}, copies = {.arena = &scratch};
    IdSet all_files = track_list_files(&scratch, save), live_files = {0};
    SAVE_EACH (TrackEntry, track, save, TABLE_TRACKS)
        if (track_is_live(track)) id_set_add(&live_files, &scratch, track->file);
    id_set_sort(&live_files);
    SAVE_EACH (TrackEntry, theirs, other, TABLE_TRACKS) {
        if (!track_is_live(theirs) || (!is_chosen && was_given_up(save, theirs, &all_files))) continue;
        const TrackEntry *ours = track_list_find(save, theirs->id);
        if (!track_is_live(ours)) {
            // Another version that is in the bin stays there.
            if (ours != NULL && ours->file != 0 && ours->file != theirs->file) put_copy(&copies, save, *ours);
            put_over(&added, save, *theirs);
        } else if (ours->file == theirs->file) {
            save_put(&added, TABLE_TRACKS, theirs);
        } else if (!id_set_has(&live_files, theirs->file)) {
            bool is_later = theirs->changed > ours->changed;
            put_copy(&copies, save, is_later ? *ours : *theirs);
            if (is_later) save_put(&added, TABLE_TRACKS, theirs);
        }
    }
    make_room(save, added.tables[TABLE_TRACKS].count + copies.tables[TABLE_TRACKS].count);
    save_merge_table(save, TABLE_TRACKS, &added);
    save_merge_table(save, TABLE_TRACKS, &copies);
    arena_free(&scratch);
}

void track_list_empty_bin(Save *save, const IdSet *tracks)
{
    TrackEntry *rows = save->tables[TABLE_TRACKS].rows;
    for (int i = 0; i < save->tables[TABLE_TRACKS].count; i++)
        if (rows[i].binned && id_set_has(tracks, rows[i].id))
            rows[i] = (TrackEntry){.id = rows[i].id, .changed = rows[i].changed, .name = ""};
}
