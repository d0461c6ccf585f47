#pragma once

// The simulation. It has no clock, I/O, global state or allocation: the same course and inputs give the same bits
// on every platform.

#include "base/stopwatch.h"
#include "sim/world.h"

/// Makes `world`, whatever it held, the start of a run. It is quick enough to be an instant restart.
void world_start(World *world, const Course *course);
/// The same, but at rest at one of the course's checkpoints.
void world_start_at(World *world, const Course *course, int checkpoint);

/// Advances one tick of 1/60 s. A run's result is the world as it stands after the step that finishes it.
void world_step(World *world, const Course *course, Input input);
/// The same, with its phases timed.
void world_step_timed(World *world, const Course *course, Input input, Stopwatch *watch);
