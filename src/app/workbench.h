#pragma once

// The track editor on show: its draft, its camera, the preview of the selected item, and test rides.

#include "game/editor/editor.h"
#include "game/editor/editor_camera.h"
#include "save/store/tracks.h"

/// A zeroed one has nothing open.
typedef struct {
    Editor *editor;
    Draft draft;
    EditorCamera camera;
    bool is_framed;      // the page has said how much of the screen is clear
    World *world;        // on show
    float test_distance; // m at which the test ride began
} Workbench;

/// Opens the file of the track `id`, or with a `name` a copy of it. Returns false if the file is refused.
/// The track that was open last keeps its history, if it has not changed since. `updates` puts a copy on the newest
/// rules.
bool workbench_open(Workbench *bench, const Asset *file, Id id, const Json *name, bool updates, Error *error);

/// Takes the scene, and starts the preview again.
void workbench_show(Workbench *bench);

/// It fails if there is no room for another track.
bool workbench_keep(Workbench *bench, Error *error);

/// Follows an edit, an undo or a redo, before which there were `old_piece_count` pieces.
void workbench_note_edit(Workbench *bench, EditKind kind, int old_piece_count);

/// The part of the screen that is clear: its middle, and half its size.
void workbench_frame(Workbench *bench, float x, float y, float width, float height);

/// Readies a ride from the selected piece, or of the whole track.
bool workbench_start_ride(Workbench *bench, bool whole, Error *error);

/// Takes the line of the test ride, and returns whether it set the author time.
bool workbench_end_ride(Workbench *bench);
