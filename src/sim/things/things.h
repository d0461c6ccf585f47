#pragma once

// The tick of props, platforms, see-saws and drones.

#include "sim/course/builder.h"
#include "sim/world.h"

/// Called once every item is built and the collision mesh is made. Returns false after BUILD_FAIL.
bool thing_setup_finish(Builder *builder);

/// Sets every part that things_spans names; the rest of the world's memory may hold anything.
void things_start(World *world, const Course *course);
/// Runs before the player moves.
void things_step(World *world, const Course *course);
/// Resets what lies past the player, who has just been put back at a checkpoint.
void things_respawn(World *world, const Course *course);
void things_spans(const Things *things, Spans *spans);

/// Gives the thing that was hit an impulse, in N s, at the hit's point. Vehicles pass on their weight this way.
void things_push(World *world, const Course *course, const Hit *hit, Vec3 impulse);
