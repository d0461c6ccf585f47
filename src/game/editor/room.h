#pragma once

// What lies at a place on a level that is being edited.

#include "sim/course/course.h"

enum { NO_ITEM = -1 };

typedef struct {
    int piece;
    int item;       // among that piece's, or NO_ITEM
    float at, side; // m: the spot on the piece where a new item goes
} Selection;

/// The range of `at` on a piece, in metres.
float piece_length(const Piece *piece);

/// The vehicle that the player has at the end of this piece.
VehicleKind vehicle_after(const Level *level, int piece);

/// Moves the selection's spot on to the next place at which a new item is clear of the others, of the start and of
/// the finish. Returns false if the whole track is full.
bool find_room(const Level *level, Selection *selection);
