#pragma once

// How the runner moves. It changes nothing but the vehicle that it is given, so a bot may use it to reckon.

#include "sim/runner/slide.h"

/// As in EVENT_JUMP's `detail`.
typedef enum { JUMP_NONE = -1, JUMP_FLOOR, JUMP_AIR, JUMP_WALL } Jump;

/// What a tick's move did, for the world to hear of.
typedef struct {
    Jump jump;
    bool landed;
    Slide slide;
} Stride;

/// The plane that the runner moves in at a station: upright, except that in a loop the deck is down.
void runner_plane(const Station *station, Vec3 *along, Vec3 *up);

/// In m/s, on the ground that it last stood on.
float runner_top_speed(const Course *course, const Vehicle *vehicle);

Stride runner_stride(const Scene *scene, Vehicle *vehicle, Input input);
