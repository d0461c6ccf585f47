#pragma once

// Decides where the camera goes. It moves by ticks and frames blend between them, so it follows in the same way at any
// frame rate.

#include "render/camera/camera.h"
#include "render/view.h"
#include "sim/world.h"

/// Where the eye is, about the rider.
typedef struct {
    float yaw;      // radians round from behind, toward the rider's right
    float pitch;    // radians above them
    float distance; // m
    float lift;     // m above the anchor that it looks at
    float ahead;    // m along the heading that the whole shot is moved
    float shift;    // how far the rider stands from the picture's centre toward its edge, to make room for menus
    float field;    // radians: the vertical field of view on a wide screen
    float swing;    // radians further round, to show a trick
    float rush;     // from 0 to 1 as speed has drawn the eye in and widened its view
} Framing;

typedef struct {
    Vec3 anchor;  // follows the rider's centre
    Quat heading; // x is the way that they are going, whichever way up they are
    Framing framing;
    Vec3 landing; // m from the rider to where they will come down
    float flight; // from 0 to 1 as that has to be kept in the picture
    float slant;  // from 0 to 1 as there is a clear sight of the runner from a little behind
} Viewpoint;

typedef struct {
    Viewpoint last, now;
    int tick;
    float swing_rate;        // rad/s
    bool shows_flight;       // the present one is long enough for a trick
    const Vec3 *thrown;      // if set before a step, where the rider has been thrown to
    const Viewpoint *staged; // if set before a step, the shot that a crash's joke asks for
} Director;

/// Settles at once.
void director_cut(Director *director, const World *world, const Course *course);
void director_step(Director *director, const World *world, const Course *course);

/// `clock` is in seconds of frames, and `shake` is as in stage_shake.
Camera director_camera(const Director *director, const World *world, const Course *course, const View *view,
                       float clock, float shake, float far);
