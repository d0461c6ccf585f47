#pragma once

// Queries over everything solid, with the platforms where they are at a chosen time. A bot uses these to judge
// where a platform will be when a jump comes down.

#include "physics/capsule.h"
#include "sim/things/bodies.h"

/// As mesh_cast and mesh_touch, over the course and everything that moves in it.
bool world_cast(const World *world, const Course *course, const Sweep *sweep, Hit *hit);
bool world_touch(const World *world, const Course *course, Vec3 centre, float radius, LayerMask mask, Hit *hit);

/// As mesh_touch, over the moving things.
bool things_touch(const World *world, const Course *course, Vec3 centre, float radius, LayerMask mask, Hit *hit);
/// Whether a platform or a see-saw may be within `radius` of a point. If not, the mesh is all that is solid there.
bool things_near(const Course *course, Vec3 centre, float radius);

/// As world_cast and world_touch.
bool scene_cast(const Scene *scene, const Sweep *sweep, Hit *hit);
bool scene_touch(const Scene *scene, const Capsule *capsule, LayerMask mask, Hit *hit);

/// Whether no wall stands between two points. Props, one-way platforms and invisible walls hide nothing.
bool scene_has_sight(const Scene *scene, Vec3 from, Vec3 to);
