#pragma once

#include "content/terrain.h"
#include "physics/material.h"
#include "physics/shapes.h"
#include "sim/course/track.h"

/// A short length of a region, from whose middle a point can be found on the track even where that winds over itself.
typedef struct {
    Bounds bounds;
    TrackSpot middle;
} RegionPart;

/// A box of another terrain within one collider. It lies in the deck's own space, so it bends with the track.
typedef struct Region {
    float from, to;    // m along the track
    float left, right; // m to the right of the centre line
    int32_t terrain;   // its id
    int32_t priority;
    const RegionPart *parts;
    int part_count;
    struct Region *next; // the one that it wins over
} Region;

/// What one collider is made of.
typedef struct {
    Material material;
    int32_t terrain; // the id of the one that lies wherever no region does
    Region *regions; // highest priority first; may be NULL
} Surface;

/// How the ground under one wheel or foot behaves: its terrain, with its material and the weather on top.
typedef struct {
    float friction, lateral, longitudinal, rolling, drag, stiffness, damping;
} Grip;

/// Moves a wheel's grip toward that of the ground under it, so that a border is felt gradually.
void grip_blend(Grip *grip, const Grip *target, float seconds);
