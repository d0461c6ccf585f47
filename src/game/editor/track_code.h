#pragma once

// A track code: a level made short enough for a chat message, perhaps with a run on it. All its characters are safe in
// a URL. docs/editor.md describes it.

#include "save/replay/replay.h"

/// A track as it is handed from one player to another.
typedef struct {
    Asset level;
    const Replay *ghost; // a run on that level, or NULL
} SharedTrack;

/// Returns NULL and fills in `error` if the level is malformed, or too large for a code.
const char *track_code_write(Arena *arena, SharedTrack track, Error *error);

/// The text of a file that holds a code, whatever its encoding; NULL for any other file.
const char *track_code_in_file(Arena *arena, const Asset *file);

/// Finds the code in a text, such as a link or a pasted message, even if its lines were wrapped or quoted. It checks
/// that the code is whole, and not that the level can be built.
bool track_code_read(Arena *arena, const char *text, SharedTrack *track, Error *error);
