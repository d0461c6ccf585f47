#pragma once

// The triangles of one square of landscape, with its water and scenery.

#include "render/landscape/land.h"
#include "render/landscape/scenery.h"
#include "render/scheme.h"

enum { MAX_TILE_VERTICES = 3 * 5000 };

/// Scenery may stand this tall beside the track, measured from the land's ceiling: still lower than the deck.
#define SCENERY_ALLOWANCE (FALL_DEPTH - 0.3f)
/// The furthest that scenery reaches out of its tile, in metres.
#define TILE_OVERHANG 35.0f

/// Vertices come in this order, and each count includes those before it.
typedef struct {
    int ground_count; // land and water
    int far_count;    // scenery that shows from afar
    int count;        // details
    Bounds bounds;
} Tile;

/// Shapes the tile whose least corner is at (column, row) times TILE_SIZE, into an empty shaper. Allocates nothing.
Tile tile_shape(Shaper *shaper, Land *land, const Scenery *scenery, const Scheme *scheme, int column, int row);
