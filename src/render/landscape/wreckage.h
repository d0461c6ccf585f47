#pragma once

// What Outrun's storm does to the course: it tears up each structure that it reaches, and throws it and its pieces
// ahead. This is only a picture. Nothing that is ridden is torn until the storm has passed its far end, and whatever
// flies shrinks away rather than come between the eye and the road.

#include "render/landscape/structure_meshes.h"
#include "render/stage.h"

/// When the storm takes one structure.
typedef struct {
    float distance;    // m along the track
    float side;        // -1 or 1: the side of the road along which it flies
    bool is_bystander; // It is small, and well clear of the road, so it goes as the hail reaches it.
} Tear;

typedef struct {
    Tear *tears; // for each structure, or NULL on a course with no such storm
    Model shard;
    float time;    // s of the run at the last frame
    float gap;     // m from the storm to the rider, eased so that a shockwave does not jerk what flies
    float overrun; // m that things have flown on since the storm caught the rider
} Wreckage;

Wreckage wreckage_make(Shaper *shaper, const Course *course, const StructureMeshes *meshes);

/// After structure_meshes_place. Moves the places of those that are torn up, and puts their pieces on the stage.
void wreckage_throw(Wreckage *wreckage, StructureMeshes *meshes, Stage *stage);
