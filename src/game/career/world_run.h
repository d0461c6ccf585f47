#pragma once

// A world in one go: its levels back to back. Every tick ridden counts, those of tries that were given up too.

#include "game/career/campaign.h"

/// A zeroed one is over.
typedef struct {
    int world, finished;   // its number, and how many of its levels
    char level[NAME_SIZE]; // the one to ride; empty once the run is over
    int started;           // the ride's ticks_ridden
    int ticks, previous;   // at the last finish; and the record before this run, or 0
} WorldRun;

/// Whether every level of the world is open.
bool world_run_is_open(const Save *save, int world);

/// The record in ticks, or 0.
int world_run_best(const Save *save, int world);

WorldRun world_run_start(const Save *save, int world, int ticks_ridden);

/// Moves on after a finish, and stores the record after the last. A level that it has passed may be ridden again, on
/// its clock. An unranked run, or one of any other level, breaks it off, and only then is the answer true.
bool world_run_note(WorldRun *run, Store *store, const Replay *replay, int ticks_ridden);
