#pragma once

// Evenly spaced snapshots of a run, in a fixed amount of memory. When it fills, every other one is dropped, so a
// heavier run has them further apart.

#include "sim/world.h"

enum { TIMELINE_BYTES = 60 * 1000 * 1000, TIMELINE_SLOTS = 2048, TIMELINE_FIRST_INTERVAL = 15 };

typedef struct {
    char *pool;
    size_t capacity;                 // bytes
    size_t ends[TIMELINE_SLOTS + 1]; // snapshot i is of tick first + i * interval, and lies from ends[i] to ends[i + 1]
    int count;
    int first, interval; // ticks
} Timeline;

/// `pool` is the caller's. It must hold the first world.
void timeline_start(Timeline *timeline, void *pool, size_t capacity);

/// Starts it on a pool of TIMELINE_BYTES, which is one that was given back if there is one.
void timeline_open(Timeline *timeline);
/// Gives back the pool of timeline_open, if it has one, and leaves `pool` NULL.
void timeline_close(Timeline *timeline);

/// Call it with the world at each tick in turn.
void timeline_offer(Timeline *timeline, const World *world);

/// Forgets what comes after this tick.
void timeline_cut(Timeline *timeline, int tick);

/// The last tick at or before this one that has a snapshot.
int timeline_tick_before(const Timeline *timeline, int tick);
/// Makes `world` the snapshot at timeline_tick_before.
void timeline_restore(const Timeline *timeline, World *world, int tick);
