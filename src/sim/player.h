#pragma once

// What can happen to the player, whatever they ride.

#include "sim/world.h"

enum {
    SAFETY_TICKS = TICKS_PER_SECOND, // after a hit or a respawn
    CRASH_TICKS = 50,                // from a crash to its respawn
    CARRY_TICKS = TICKS_PER_SECOND / 2,
};

typedef struct {
    int damage;
    float speed_lost; // as a share of the velocity, on the ground; in the air it would spoil a landing
    Vec3 knockback;   // m/s
    Vec3 position;    // of the blow
} Harm;

/// Does nothing, and returns false, while the player is safe. Empty health is a crash.
bool player_hurt(World *world, Harm harm);

/// Costs a fault and the combo. Does nothing unless the player is riding.
void player_crash(World *world, CrashCause cause);

/// Puts the player at rest at the last checkpoint, with full health.
void player_place(World *world, const Course *course);

/// For SAFETY_TICKS, nothing harms them.
void player_make_safe(World *world);

/// Gives at least this many seconds of boost, and reports it.
void player_boost(World *world, float seconds);

/// Ends the run, with this many points for its time.
void player_finish(World *world, int bonus);
