#pragma once

#include "physics/mesh.h"
#include "physics/solid.h"

/// Everything within `radius` of the line from `a` to `b`.
typedef struct {
    Vec3 a, b;
    float radius;
} Capsule;

Bounds capsule_bounds(const Capsule *capsule);

/// As mesh_touch and solid_touch, for a capsule. It must not be sunk past its line into the mesh.
bool capsule_touch_mesh(const Capsule *capsule, const Mesh *mesh, LayerMask mask, Hit *hit);
bool capsule_touch_solid(const Capsule *capsule, const Solid *solid, Hit *hit);
