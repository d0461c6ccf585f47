#pragma once

// The tracks that a save keeps. No version of a track is ever lost to another that did not come from it.

#include "save/tables/id_set.h"
#include "save/tables/save.h"

/// NULL if there is no such row. It may be in the bin, or have left it.
const TrackEntry *track_list_find(const Save *save, Id track);

/// Whether there is such a row, and it has not been deleted.
static inline bool track_is_live(const TrackEntry *track)
{
    return track != NULL && track->file != 0 && !track->binned;
}

/// The files of all the tracks, those in the bin too.
IdSet track_list_files(Arena *arena, const Save *save);

/// What an edit was made from.
typedef struct {
    Id base; // the file of the version that it changes; 0 for a new track
    Id fork; // the id that it takes if the track has been changed elsewhere meanwhile
} Lineage;

/// Puts an edit in place of its base. Returns true if it had to become a new track beside another version.
bool track_list_edit(Save *save, TrackEntry edit, Lineage lineage);

/// Adds the live tracks of another save. Of two versions the later keeps the id, and the other becomes a new track.
/// Only an import that the player has chosen brings back what they deleted.
void track_list_import(Save *save, const Save *other, bool is_chosen);

/// Leaves a row with no file of each of these tracks that is in the bin, so that no automatic merge brings it back.
void track_list_empty_bin(Save *save, const IdSet *tracks);

/// Whether one more track fits, if need be in place of such rows.
bool track_list_has_room(const Save *save);
