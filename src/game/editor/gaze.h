#pragma once

// The editor's camera: an eye that circles a point of the track.

#include "game/editor/geometry.h"

#define GAZE_FIELD (45 * DEGREES) // vertical

/// Points on the screen are measured from its centre, rightward and upward, in halves of its height.
typedef struct {
    Vec3 focus, wanted_focus;        // each glides toward what is wanted
    float distance, wanted_distance; // m
    float yaw, pitch;                // radians; at a yaw of 0 it looks along +x
    float focus_x, focus_y;          // where on the screen the focus is, clear of the panels
} Gaze;

/// Looks at the selection from beside and behind the start.
Gaze gaze_start(const Course *course, Selection selection);

/// Turns toward the selection, and backs off if it would not fit.
void gaze_follow(Gaze *gaze, const Course *course, Selection selection);

/// `zoom` multiplies the distance.
void gaze_orbit(Gaze *gaze, float yaw, float pitch, float zoom);
/// Drags the ground by this much of the screen.
void gaze_pan(Gaze *gaze, float x, float y);
void gaze_glide(Gaze *gaze, float seconds);

/// The ray through a point on the screen. That through its centre is the camera's own.
PickRay gaze_ray(const Gaze *gaze, float x, float y);
