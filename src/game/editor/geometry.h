#pragma once

// What the editor asks of a built course's shape.

#include "game/editor/edit.h"

/// Sets a flag for each piece whose deck crosses another part of the track without room to ride between them, and
/// returns how many pieces do.
int overlaps_find(const Course *course, bool *flags);

/// The stations of a piece: from `first` to `last`, inclusive.
typedef struct {
    int first, last;
} PieceSpan;

PieceSpan piece_span(const Course *course, int piece);

/// The point of the selection's spot.
Vec3 selection_spot(const Course *course, Selection selection);

/// The selected item on the course, or NULL if a piece is selected.
const Placed *selection_item(const Course *course, Selection selection);

/// Where the editor marks an item, and where a click finds it.
Vec3 item_handle(const Placed *placed);

typedef struct {
    Vec3 origin, direction; // unit
    float spread;           // radians by which it may miss an item
} PickRay;

/// Selects what a ray points at: an item, or else a spot on a piece, even on a gap. False if there is nothing there.
bool selection_pick(const Course *course, PickRay ray, Selection *selection);

/// Whether a ray points at the ring round the selected item.
bool item_is_grabbed(const Placed *placed, PickRay ray);

/// The spot, on or near the track, at which an item's handle would lie on a ray. False if there is none.
bool item_drag_spot(const Course *course, const Placed *placed, PickRay ray, Selection *spot);
