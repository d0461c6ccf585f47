#pragma once

// Under rules with rolling respawns, a rider leaves a checkpoint at the speed that the next obstacle needs. They are
// held there first for as long as it takes to make that no quicker than riding.

#include "sim/world.h"

/// The m/s at which a vehicle that stands at this checkpoint rolls on. The start is left from rest, as it was at first.
float respawn_speed(const Vehicle *vehicle, const Course *course, int checkpoint);

/// Call it as the player passes a checkpoint.
void respawn_note_checkpoint(World *world, const Course *course);

/// Sets the player rolling at once, for a run that starts at a checkpoint.
void respawn_start_rolling(World *world, const Course *course);

/// Puts the player back at the last checkpoint, safe for a moment, and rolling or about to.
void respawn_player(World *world, const Course *course);

/// Once a tick. Returns whether the player is still held at the checkpoint, and so must not be moved.
bool respawn_holds_player(World *world);
