#pragma once

// What ride.c, practice.c and retune.c need of each other.

#include "game/run/ride.h"

/// A new hold on the level for this setup and retuning, which is the open one if that is the same.
LoadedLevel *ride_load(const Ride *ride, Setup setup, AssetList retuning, Error *error);
/// Keeps a copy as `asked`.
void ride_note_asked(Ride *ride, const Setup *setup);

/// Forgets the mark and the history.
void practice_forget(Ride *ride);
/// Lays down snapshots. Call it before each tick.
void practice_note(Ride *ride);
/// Takes back what this many ticks of real time are worth.
void practice_rewind(Ride *ride, double ticks);
/// Takes a run that has just been started to the mark, if there is one.
void practice_restart(Ride *ride);
