#pragma once

// The player's own tracks. Each text is a file under levels/ that is named for its hash, so an edit never overwrites
// the file that the stored save lists.

#include "save/store/store.h"

enum { TRACK_PATH_SIZE = sizeof "levels/0123456789abcdef.json" };

/// Stores a track's text under `entry`'s name, content and `own`. An id of 0 makes a new track. Returns the id.
/// It is cheap enough to call after every edit.
Id store_put_track(Store *store, TrackEntry entry, const char *text);

/// NULL if the track is deleted, or its file is gone or damaged.
const char *store_track_text(const Store *store, Arena *arena, Id track);

/// The text of a stored file under levels/, or NULL if it is gone or damaged.
const char *store_read_track(const Store *store, Arena *arena, Id file);

/// Leaves a row with no content and no file, so that an older export does not bring the track back.
void store_delete_track(Store *store, Id track);

/// Writes the path of the file with this hash, and returns `out`.
const char *track_path(Id file, char out[TRACK_PATH_SIZE]);

/// Whether any track's text is this file.
bool tracks_use_file(const Save *save, Id file);
