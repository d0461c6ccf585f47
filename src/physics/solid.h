#pragma once

// Convex shapes that move. Each is known by its signed distance, from which casts and overlaps follow.

#include "physics/shapes.h"

typedef enum { SHAPE_SPHERE, SHAPE_BOX, SHAPE_CYLINDER, SHAPE_CONE, SHAPE_WEDGE } Shape;

/// A cylinder or a cone stands along its own y, with the radius `half_size.x`. A sphere uses only that radius.
/// A wedge is the half of a box that lies under its diagonal, which rises along x.
typedef struct {
    Shape shape;
    Vec3 centre; // halfway up
    Quat rotation;
    Vec3 half_size;
} Solid;

/// How far a point is from a surface.
typedef struct {
    float distance; // m; negative inside
    Vec3 normal;    // outward, at the nearest point of the surface
} Clearance;

enum { MAX_SOLID_POINTS = 20 };

Clearance solid_clearance(const Solid *solid, Vec3 point);

/// The radius of a sphere about its centre that holds it.
float solid_radius(const Solid *solid);

/// How far it extends from its centre along a unit direction.
float solid_reach(const Solid *solid, Vec3 direction);

Bounds solid_bounds(const Solid *solid);

/// Lists the points by which it may rest on something that lies in a unit direction from it, and returns how many.
/// The furthest point in that direction is among them. `with_edges` adds the middles of a box's edges.
int solid_points(const Solid *solid, Vec3 direction, bool with_edges, Vec3 points[MAX_SOLID_POINTS]);

/// As triangle_cast and triangle_touch.
bool solid_cast(const Solid *solid, const Sweep *sweep, Hit *hit);
bool solid_touch(const Solid *solid, Vec3 centre, float radius, Hit *hit);
