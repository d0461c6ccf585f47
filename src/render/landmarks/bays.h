#pragma once

// Where each bay of a course's landmarks stands.

#include "render/landmarks/landmark.h"

typedef struct {
    const Landmark *landmark;
    Pose pose;
    float size;
    float distance; // m along the track
    float half;     // m, in its own scale
    int index;
    bool on_foot; // so the camera looks at it from the right
} Bay;

/// In order along the track. Past a few thousand, the rest are left out.
int bays_list(Arena *arena, const Course *course, Bay **bays);

/// Adds all of it that stands still, in the world's frame. `ground` and `water` are heights there.
void bay_shape(Shaper *shaper, const Bay *bay, float ground, float water);
