#pragma once

// Whether the play camera keeps the rider in the picture, on every shape of screen.

#include "render/camera/director.h"

typedef struct {
    int width, height;
} Screen;

typedef struct {
    Director director;
    int blind_ticks; // for which something solid has hidden the rider, or pushed the eye up against them
} Sight;

/// Call it at the start of a ride and after each tick. Returns a screen on which the rider is lost, or NULL.
const Screen *sight_observe(Sight *sight, const World *world, const Course *course);
