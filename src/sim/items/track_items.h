#pragma once

// The values of the plain track items, for those who draw them. Sizes are in metres.

#include "sim/course/item.h"

/// A block, an invisible wall, a respawn zone, a kicker or a boost pad. It stands on its place, centred on it.
typedef struct {
    float length, tall, width; // a width of 0 is the whole track's
} Extent;

#define EXTENT_FIELDS(usual_length, usual_tall, usual_width) \
    FLOAT_FIELD(Extent, length, 0.05, 2000, usual_length, "m"), FLOAT_FIELD(Extent, tall, 0.05, 500, usual_tall, "m"), \
        FLOAT_FIELD(Extent, width, 0, 1200, usual_width, "m")

/// The box that such an item fills.
static inline Box extent_box(const Placed *placed)
{
    const Extent *extent = placed->item->values;
    return placed_box(placed, vec(extent->length, extent->tall, area_width(placed, extent->width)));
}

/// A stunt gate: a hoop whose centre is at its Placed's position.
typedef struct {
    float radius;
    int32_t points;
} Gate;

typedef struct {
    float speed; // m/s at which a respawn rolls on, or 0 for what the track ahead needs
} CheckpointItem;
