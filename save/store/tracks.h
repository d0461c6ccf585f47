#pragma once

// The player's own tracks. Each text is a file under levels/ that is named for its hash, so an edit never overwrites
// the file that the stored save lists.

#include "save/store/store.h"
#include "save/tables/track_list.h"

enum { TRACK_PATH_SIZE = sizeof "levels/0123456789abcdef.json" };

/// A track as one editor knows it. A zeroed one is a new track.
typedef struct {
    Id id;
    Lineage lineage;
} Draft;

/// For editing the version that the store has now.
Draft store_draft_of(const Store *store, Id track);

/// Stores a draft's next text, under `entry`'s name, content and `own`. If the track has been changed elsewhere, the
/// draft becomes a track of its own. It is cheap enough to call after every edit. It fails if there is no room.
bool store_put_track(Store *store, Draft *draft, TrackEntry entry, const char *text, Error *error);

/// NULL if its file is gone or damaged.
const char *store_track_text(const Store *store, Arena *arena, Id track);

/// The text of a stored file under levels/, or NULL if it is gone or damaged.
const char *store_read_track(const Store *store, Arena *arena, Id file);

/// Puts a track in the bin, or takes it out.
void store_bin_track(Store *store, Id track, bool binned);

/// Writes the path of the file with this hash, and returns `out`.
const char *track_path(Id file, char out[TRACK_PATH_SIZE]);
