#pragma once

#include "base/maths.h"

typedef enum {
    LOOK_DECK, // ridden on; drawn as its surface's terrain
    LOOK_SLAB, // the deck's sides, ends and underside
    LOOK_RAIL,
    LOOK_KICKER, // the top of a small ramp that stands on the deck
    LOOK_BLOCK,  // a solid obstacle
    LOOK_INVISIBLE,
} Look;

/// A four-cornered face, anticlockwise from outside, split along the diagonal from corner 0 to corner 2.
/// The collision mesh and the visible mesh are both made from these.
typedef struct {
    Vec3 corners[4];
    float distance[4]; // m along the track, for patterns
    float side[4];     // m to the right of the centre line
    int32_t station;   // the one behind it
    int32_t look;      // Look
    int32_t surface;   // an index into the course's surfaces
    uint32_t layer;    // Layer
} Panel;
