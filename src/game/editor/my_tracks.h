#pragma once

// The player's list of tracks: drafts that they made, and tracks that they were sent.

#include "game/editor/editor.h"
#include "save/store/tracks.h"

/// Stores the editor's level as the player's own. It fails if there is no room for another track.
bool my_tracks_keep(Store *store, Draft *draft, const Editor *editor, Error *error);

/// Adds a copy of a track under another name, as the player's own.
bool my_tracks_duplicate(Store *store, Id id, const Json *name, Error *error);

/// Whether a zero-terminated file holds a track code or a level, perhaps a faulty one.
bool my_tracks_recognise(const Asset *file);

/// Adds the track in a code, a link or a level file to the list, unless it is there, and files any ghost among the
/// replays. Returns its id, or 0 with `error` filled in and nothing changed. `is_new` says if it was added.
Id my_tracks_receive(Store *store, const Asset *file, bool *is_new, Error *error);

/// A track's level file. Its text is NULL if it is gone.
Asset my_tracks_file(const Store *store, Arena *arena, Id id);

/// Sets the editor's medals from a run, if it is a ranked one to the line of this very track and beats any author time
/// that stands. Returns whether it did.
bool my_tracks_offer_time(Editor *editor, const Replay *run);

/// Offers a finished run to the player's own tracks as their author time. Returns whether one took it.
bool my_tracks_note_run(Store *store, const Replay *run);

/// Changes the author time of the player's own tracks with this content, wherever it is `wrong`. 0 clears the medals.
void my_tracks_replace_time(Store *store, Hash content, int wrong, int right);
