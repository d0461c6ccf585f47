#pragma once

// One change to a level. Fields are found by name in the tables that read level files, so nothing here knows any
// particular piece, item or field.

#include "game/editor/room.h"

typedef enum {
    EDIT_ADD_PIECES, // the kit or kind called `name`, after the selected piece, or before it if `step` is -1
    EDIT_ADD_ITEM,   // the kit or kind called `name`
    EDIT_SET,        // the field called `name` of the selected piece or item, to `value`
    EDIT_SET_LEVEL,  // the same for a field of the level
    EDIT_SPREAD,     // gives every later piece the selected one's value of the shared field called `name`
    EDIT_MOVE,       // a piece, or an item, `step` pieces along the track
    EDIT_PLACE,      // puts the selected item on `spot`
    EDIT_DUPLICATE,
    EDIT_DELETE,
    EDIT_SET_MEDALS, // from an author time of `step` ticks
    EDIT_KIND_COUNT,
} EditKind;

/// By EditKind.
extern const char *const edit_names[EDIT_KIND_COUNT];

typedef struct {
    EditKind kind;
    const char *name;
    const Json *value;
    int step;
    int gesture; // edits in a row with the same one, other than 0, are a single step to undo, as in a slider's drag
    Selection spot;
} Edit;

/// Changes a level from level_parse, and moves the selection with it. The result may still be impossible to build.
/// Returns false, with the reader's error filled in and the level in no state to be used, if the edit makes no sense.
bool edit_apply(Reader *reader, const Edit *edit, Level *level, Selection *selection);

/// The two tables that describe the selected piece or item, its kind's first. Their targets are in the level.
void selection_bindings(const Level *level, Selection selection, Binding bindings[2]);

/// Selects a piece, with its middle as the spot.
Selection selection_of_piece(const Level *level, int piece);
