#pragma once

// A level being edited, with its history.
//
// The level's file is the only state: each edit reads it, changes it, writes it and builds it, just as the game would.
// So a draft is always a level that can be ridden, and undoing is going back to an earlier text. A call that fails
// leaves the editor as it was.

#include "game/editor/geometry.h"
#include "game/editor/trial.h"

/// The oldest steps are forgotten once the history takes more than this.
enum { EDITOR_HISTORY_BYTES = 32 * 1024 * 1024 };

/// Read these freely. All that they point to lasts until the next edit, undo or redo.
typedef struct Editor {
    Asset file;
    const Course *course;
    Selection selection;  // may be set to anything on the course
    const bool *overlaps; // by piece
    int overlap_count;
    Trail ride;  // the last test ride's line
    Check check; // cleared by any change to how the track rides

    // Private.
    Arena arena, course_arena;
    const Library *library;
    struct Step *step; // the present one
    size_t history_bytes;
    Hash timed_content; // of the version that `author_ticks` was set on
    int author_ticks;
} Editor;

/// Returns NULL and fills in `error` if the level is refused.
Editor *editor_open(const Asset *file, Error *error);
/// `editor` may be NULL.
void editor_close(Editor *editor);

/// Returns false and fills in `error` if the edit makes no sense, or would make a level that cannot be built.
bool editor_apply(Editor *editor, const Edit *edit, Error *error);

/// Sets the medals of this version, and of every step of the history that rides like it. It is no step itself.
void editor_set_author_time(Editor *editor, int ticks);

bool editor_can_undo(const Editor *editor);
bool editor_can_redo(const Editor *editor);
/// These return false if there is nothing to undo or redo.
bool editor_undo(Editor *editor);
bool editor_redo(Editor *editor);
