#pragma once

// What the track stands on and is lined with: supports, flags, lamps and signs. Nothing collides with them.

#include "render/models/model.h"
#include "render/scheme.h"
#include "sim/course/course.h"

typedef struct {
    Shaper *shaper;
    const Course *course;
    const Scheme *scheme;
    float ground; // the y that supports reach down to
} Site;

/// Shapes those from one distance along the track up to, but not including, another.
void furniture_shape(const Site *site, float from, float to);
