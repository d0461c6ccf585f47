#pragma once

// Tiles that lie on the deck to show its regions, and to blend each terrain into the next.

#include "sim/course/course.h"

/// As a deck's Panel, but a little above it.
typedef struct {
    Vec3 corners[4];
    float distance[4], side[4];
    Vec3 colours[4];
    const Terrain *terrain; // for its pattern
    int station;
} RegionTile;

/// Calls `add` with each tile, in the track's order. No two overlap.
void regions_tile(const Course *course, void (*add)(void *context, const RegionTile *tile), void *context);
