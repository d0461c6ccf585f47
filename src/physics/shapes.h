#pragma once

#include "base/maths.h"
#include "physics/layers.h"

/// A box along the world's axes.
typedef struct {
    Vec3 low, high;
} Bounds;

/// A box at any angle.
typedef struct {
    Vec3 centre;
    Quat rotation;
    Vec3 half_size;
} Box;

/// Solid from both sides.
typedef struct {
    Vec3 a, b, c;
    Vec3 normal; // unit
} Triangle;

/// A sphere moved along a line. With no radius it is a ray.
typedef struct {
    Vec3 origin;
    Vec3 direction; // unit
    float length, radius;
    LayerMask mask;
} Sweep;

enum { NO_BODY = -1 };

/// Where a sweep or an overlap met something.
typedef struct {
    float distance;  // a sweep's: how far its centre got. An overlap's: how deep it is
    Vec3 point;      // on the thing met
    Vec3 normal;     // from that point toward the sphere's centre
    Vec3 face;       // the normal of the face met, on the sphere's side; unlike `normal`, it ignores edges
    Vec3 velocity;   // of the thing met, at that point
    int32_t surface; // an index into the course's surfaces
    int32_t body;    // which moving thing, or NO_BODY
} Hit;

static inline Bounds bounds_around(Vec3 centre, float radius)
{
    Vec3 reach = vec(radius, radius, radius);
    return (Bounds){vec_sub(centre, reach), vec_add(centre, reach)};
}

static inline Bounds bounds_join(Bounds a, Bounds b)
{
    return (Bounds){vec(lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y), lesser(a.low.z, b.low.z)),
                    vec(greater(a.high.x, b.high.x), greater(a.high.y, b.high.y), greater(a.high.z, b.high.z))};
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    return a->low.x <= b->high.x && a->high.x >= b->low.x && a->low.z <= b->high.z && a->high.z >= b->low.z &&
           a->low.y <= b->high.y && a->high.y >= b->low.y;
}

/// Whether a sphere that moves by `travel` touches the bounds, taking their corners as square.
bool bounds_crossed(const Bounds *bounds, Vec3 from, Vec3 travel, float radius);

Bounds box_bounds(const Box *box);
/// Whether a sphere that moves from `from` to `to` touches the box, taking the box's corners as square.
bool box_crossed(const Box *box, Vec3 from, Vec3 to, float radius);

Triangle triangle_make(Vec3 a, Vec3 b, Vec3 c);
Vec3 triangle_nearest_point(const Triangle *triangle, Vec3 point);
/// Fills in the geometry of `hit`. A sphere that starts in contact hits at distance 0, unless it is moving away.
bool triangle_cast(const Triangle *triangle, const Sweep *sweep, Hit *hit);
/// Fills in the geometry of `hit` if the sphere overlaps the triangle.
bool triangle_touch(const Triangle *triangle, Vec3 centre, float radius, Hit *hit);
