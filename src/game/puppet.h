#pragma once

// Turns a pose path back into a Motion that the models, camera and sound can use.

#include "save/replay.h"

/// Each kind of vehicle at rest, for the parts of a Motion that a pose leaves out.
typedef struct {
    Motion at_rest[VEHICLE_KIND_COUNT];
} Puppet;

void puppet_prepare(Puppet *puppet, const Course *course);

/// Moves `motion` to any time in the run, held to its ends. The wheels roll on from where they were.
void puppet_move(const Puppet *puppet, const Replay *replay, float tick, Motion *motion);

/// Makes a started world look like this tick of the run: its player, score and events. It has no bullets.
void puppet_stage(const Puppet *puppet, const Replay *replay, const Course *course, int tick, World *world);
