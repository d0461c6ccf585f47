#pragma once

// Where a solid touches, or is about to touch, another solid or the static mesh.

#include "physics/mesh.h"
#include "physics/solid.h"

enum { MANIFOLD_SIZE = 12 };

typedef struct {
    Vec3 point;      // on the solid
    Vec3 normal;     // the way that the solid is pushed
    float gap;       // m; negative where they overlap
    int32_t surface; // of the mesh's face
} ContactPoint;

/// When there are more points than fit, the nearest are kept.
typedef struct {
    ContactPoint points[MANIFOLD_SIZE];
    int count;
} Manifold;

/// Each fills in the points that are nearer than `margin`, which should cover the coming tick's travel.
void contacts_with_mesh(const Solid *solid, const Mesh *mesh, LayerMask mask, float margin, Manifold *manifold);
void contacts_with_solid(const Solid *solid, const Solid *other, float margin, Manifold *manifold);
