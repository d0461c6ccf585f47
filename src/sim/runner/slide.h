#pragma once

// Move-and-slide for the runner's capsule, in a plane.

#include "sim/things/scene.h"

typedef struct {
    const Scene *scene;
    Vec3 along, up;     // the plane
    float floor_cosine; // of the steepest floor
    LayerMask mask;
    bool was_grounded;

    Vec3 feet;
    float run, rise; // m/s along and up, relative to `carried`
    Vec3 carried;    // m/s

    // What it met.
    bool grounded, squeezed, bumped_head;
    Hit floor;         // its `face` is the slope to walk along
    float impact;      // m/s onto that floor
    Hit shove;         // against a prop
    float shove_speed; // m/s, or 0
} Slide;

Capsule slide_capsule(Vec3 feet, Vec3 up);

/// Moves by a tick's worth of its velocity, plus `extra`, sliding along whatever it meets.
void slide_move(Slide *slide, Vec3 extra);

/// Drops onto a floor that is within `reach` metres below. With none it stays as it is.
void slide_snap(Slide *slide, float reach);
