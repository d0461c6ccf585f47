#pragma once

// A coarse grid over the course that tells a bullet how far it can surely fly. A far cell holds the room round it. One
// near the track lists the hulls that it is near instead.

#include "sim/bullets/collision/hulls.h"

/// Every cell has this much room, in metres, apart from the hulls that it lists.
#define CLEARANCE_REACH 8.0f

typedef struct {
    Bounds solid; // round everything that stops a bullet
    Vec3 corner;
    float cells_per_metre;
    int size[3];
    int32_t *cells; // whole metres of room, or else the complement (~) of an index into `lists`
    int32_t *lists; // runs of hull indices, each ended by -1, and shared by the cells that have the same
    Hulls hulls;
} ClearanceGrid;

/// What lies round four points.
typedef struct {
    Float4 room; // m within which there is nothing, but for the hulls
    Int4 hulls;  // an index into the grid's `lists`, or negative for none
} Surroundings;

/// Returns false if the track passes through the same space too often to be listed.
bool clearance_build(ClearanceGrid *clearance, Arena *arena, Hulls hulls);

/// A point outside the grid takes the nearest cell, which is closer to everything than it is.
static inline Surroundings clearance_at(const ClearanceGrid *clearance, const Float4 point[3])
{
    Float4 index = lanes_of(0), outside = lanes_of(0);
    for (int axis = 0; axis < 3; axis++) {
        float size = (float)clearance->size[axis];
        Float4 along = (point[axis] - clearance->corner.raw[axis]) * clearance->cells_per_metre;
        index = index * size + lanes_whole(lanes_clamp(along, 0, size - 0.5f));
        outside = lanes_greater(outside, lanes_greater(-along, along - size));
    }
    Int4 at = lanes_to_int(index);
    const int32_t *cells = clearance->cells;
    Int4 entry = {cells[at[0]], cells[at[1]], cells[at[2]], cells[at[3]]};
    Float4 room = lanes_greater(__builtin_convertvector(entry, Float4), lanes_of(CLEARANCE_REACH));
    return (Surroundings){lanes_greater(room, outside / clearance->cells_per_metre), ~entry};
}
