#pragma once

// The faces around one body, found once a tick. Its wheels and hull then ask these few, four points at a time,
// where each would otherwise walk the course's whole tree.

#include "base/lanes.h"
#include "sim/world.h"

enum { PATCH_MOST_FACES = 96 };

/// Four points.
typedef struct {
    Float4 x, y, z;
} Points;

typedef struct {
    const World *world;
    const Course *course;
    bool crowded; // a moving thing is near, or there are too many faces, so queries go to the world
    int count;
    const MeshFace *faces[PATCH_MOST_FACES];
} Patch;

static inline Vec3 points_get(const Points *points, int lane)
{
    return vec(points->x[lane], points->y[lane], points->z[lane]);
}

/// Every later query must stay within `bounds`.
void patch_gather(Patch *patch, const World *world, const Course *course, const Bounds *bounds);

/// Casts four parallel rays at the ground, passing by faces too steep to stand on. Returns a bit for each that hit.
unsigned patch_cast(const Patch *patch, const Points *origins, Vec3 direction, float length, Hit hits[LANE_WIDTH]);

/// A bit for each of four spheres that may touch something solid. Those without one do not.
unsigned patch_near(const Patch *patch, const Points *centres, float radius);

/// As world_touch, with everything solid.
bool patch_touch(const Patch *patch, Vec3 centre, float radius, Hit *hit);
