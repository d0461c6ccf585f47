#pragma once

#include "content/terrain.h"
#include "physics/material.h"
#include "physics/shapes.h"

struct Course;

/// What one collider is made of.
typedef struct {
    Material material;
    int32_t terrain; // its id
} Surface;

/// How the ground under one wheel or foot behaves: its terrain, with its material and the weather on top.
typedef struct {
    float friction, lateral, longitudinal, rolling, drag, stiffness, damping;
} Grip;

/// The terrain at the point that was hit.
const Terrain *surface_terrain(const struct Course *course, const Hit *hit);

/// The grip of a terrain on this surface, in this course's weather.
Grip surface_grip(const struct Course *course, int surface, const Terrain *terrain);

/// Moves a wheel's grip toward that of the ground under it, so that a border is felt gradually.
void grip_blend(Grip *grip, const Grip *target, float seconds);
