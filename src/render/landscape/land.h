#pragma once

// The shape of the landscape round a course. It is only a picture: nothing collides with it, so it keeps under the
// height at which a rider has fallen wherever a rider can be, and close under it, so that speed is felt.

#include "sim/course/course.h"

enum { TILE_CELLS = 16 };

#define CELL_SIZE 10.0f // m
#define TILE_SIZE (TILE_CELLS * CELL_SIZE)

/// The track's footprint over a few metres: a line from edge to edge, seen from above.
typedef struct {
    Vec3 left, span; // with y at 0
    float ceiling;   // m: the highest that land may be here
} Footprint;

typedef struct {
    const Level *level;
    Theme theme;
    uint32_t seed;
    float sunk;         // m by which the land is kept under its footprints, to make a sea bed
    float floor, water; // m: the y of the plains, and of the water's surface
    float reach;        // m from the track within which a rider may be, so that no tall scenery stands there
    float verge;        // m from the track within which nothing stands, since it could reach through a low deck
    float valley;       // m from the track within which the land keeps under its ceiling
    Footprint *footprints;
    int footprint_count;
    int *nearby; // those that bear on the area in focus
    int nearby_count;
} Land;

typedef struct {
    float height;    // m: the y of the ground
    float clearance; // m to the nearest edge of the track; it stops growing at some hundreds
    float ceiling;   // m: the y that the track allows here
} LandSample;

Land land_make(Arena *arena, const Course *course, uint32_t seed);
/// Makes it this world's. Where a level's sea and ground are at one depth, the harbour has the sea and the rest are
/// dry.
void land_enter(Land *land, Theme theme);

/// Readies land_sample for points within `radius` of (x, z). The focus has no effect on the results.
void land_focus(Land *land, float x, float z, float radius);
LandSample land_sample(const Land *land, float x, float z);
