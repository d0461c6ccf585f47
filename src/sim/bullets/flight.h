#pragma once

// The bullet tick: every bullet moves, meets the targets and the world, and ages.

#include "sim/bullets/collision/targets.h"
#include "sim/bullets/pool.h"

struct Course;

/// Bullets this far from the player are recycled.
#define RECYCLE_DISTANCE 450.0f // m
/// So are those this far below the lowest part of the track.
#define RECYCLE_DEPTH 40.0f // m

/// What happened in one tick.
typedef struct {
    int hits[MAX_TARGETS];
    int damage; // of the worst hit on the player
    Vec3 hit_position;
    int grazes, deflections, world_hits;
    Vec3 graze_position;
} Tally;

/// Adds a bullet as it stands at the end of `tick`, with its speed held to its kind's limits. `tone` runs from 0 to 1.
/// Returns false if the pool is full.
bool flight_launch(BulletPool *pool, const struct Course *course, int kind, Vec3 position, Vec3 velocity, float tone,
                   int tick);

/// Advances every bullet to the end of `tick`. Homing bullets chase the player's target while it is present.
Tally flight_step(BulletPool *pool, const struct Course *course, const Targets *targets, int tick);

/// Lets the bullets launched since the last step look ahead. Call it before removing any by other means.
void flight_plan_fresh(BulletPool *pool, const struct Course *course);

/// Turns the harmful bullets within a sphere into coins, and returns how many there were.
int flight_sweep(BulletPool *pool, const struct Course *course, Vec3 centre, float radius, int tick);
