#pragma once

// Turns a pose path back into a Motion that the models, camera and sound can use.

#include "save/replay/replay.h"

/// Each kind of vehicle at rest, for the parts of a Motion that a pose leaves out.
typedef struct {
    Motion at_rest[VEHICLE_KIND_COUNT];
} PathMotion;

void path_motion_prepare(PathMotion *path_motion, const Course *course);

/// Moves `motion` to any time in the run, held to its ends. The wheels roll on from where they were.
void path_motion_move(const PathMotion *path_motion, const Replay *replay, float tick, Motion *motion);

/// Makes a started world look like this tick of the run: its player, score and events. It has no bullets.
void path_motion_show(const PathMotion *path_motion, const Replay *replay, const Course *course, int tick,
                      World *world);
