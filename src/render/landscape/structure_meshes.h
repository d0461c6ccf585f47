#pragma once

// The course's structures on the GPU. Each blueprint is uploaded once, and a frame sends only where its copies stand.

#include "render/gpu/gpu.h"
#include "render/models/model.h"
#include "sim/world.h"

/// One copy, as the `places` of assets/shaders/common.glsl holds it.
typedef struct {
    float position[3], size;
    float rotation[4];
    float paint[3], radius;
} StructurePlace;

typedef struct {
    const ThingSetup *setup;
    Model *models;          // for each blueprint
    StructurePlace *places; // for each structure, on this frame
    GpuMesh mesh;
} StructureMeshes;

/// What a pass draws: all within `radius` of `centre`, and if there is a camera, only what that sees.
typedef struct {
    const Camera *camera;
    Vec3 centre;
    float radius;
} Sight;

/// A program that was linked with PLACED defined.
typedef struct {
    GLuint program;
    GLint places;
} PlacedProgram;

/// Shapes them into the shaper's arena. Follow it, or a new context, with structure_meshes_upload.
void structure_meshes_shape(StructureMeshes *meshes, Shaper *shaper, const Course *course);
void structure_meshes_upload(const StructureMeshes *meshes);
/// `alpha` is the view's.
void structure_meshes_place(StructureMeshes *meshes, const World *world, float alpha);
void structure_meshes_draw(const StructureMeshes *meshes, Gpu *gpu, PlacedProgram program, Sight sight);
