#pragma once

#include "physics/tree.h"

typedef struct {
    Triangle triangle;
    uint32_t layer; // Layer
    int32_t surface;
} MeshFace;

/// A static triangle mesh.
typedef struct {
    const MeshFace *faces;
    int face_count;
    Tree tree; // its items index `faces`
} Mesh;

/// Keeps `faces`, which must outlive the mesh.
Mesh mesh_build(Arena *arena, const MeshFace *faces, int count);

/// The first thing that the sweep meets.
bool mesh_cast(const Mesh *mesh, const Sweep *sweep, Hit *hit);

/// The deepest overlap of a sphere with the mesh. Pushing a body out of the deepest first, and then asking again,
/// never catches it on the edge between two flat faces.
bool mesh_touch(const Mesh *mesh, Vec3 centre, float radius, LayerMask mask, Hit *hit);
