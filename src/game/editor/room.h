#pragma once

// What lies at a place on a level that is being edited.

#include "game/editor/edit.h"

/// The vehicle that the player has at the end of this piece.
VehicleKind vehicle_after(const Level *level, int piece);

/// Moves the selection's spot on to the next place at which a new item is clear of the others, of the start and of
/// the finish. Returns false if the whole track is full.
bool find_room(const Level *level, Selection *selection);
