#pragma once

// What the track stands on. Nothing collides with it.

#include "render/models/model.h"
#include "render/scheme.h"
#include "sim/course/course.h"

#define FURNITURE_BAY 12.0f // m between supports; flags and signs keep to the same beat

typedef struct {
    Shaper *shaper;
    const Course *course;
    const Scheme *scheme;
    float ground; // the y that supports reach down to
} Site;

/// Whether a rod of this size would be clear of the track.
bool furniture_has_room(const Course *course, Vec3 from, Vec3 direction, float length, float radius);

/// Shapes those from one distance along the track up to, but not including, another.
void furniture_shape(const Site *site, float from, float to);
