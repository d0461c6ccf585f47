#pragma once

// Turrets, and the timelines that they and the boss play.

#include "sim/bullets/bullet_setup.h"
#include "sim/bullets/volley.h"

enum { MAX_FIRINGS = 64, TURRET_HEALTH = 100 };

/// A turret sleeps while the player is this far before its trigger or past its pattern's end. Its timeline runs on.
#define SLEEP_DISTANCE 25.0f // m
/// This far past the end, it is done until a respawn.
#define RETIRE_DISTANCE 60.0f // m

/// A turret hovers with its muzzle, the centre of its body, this far above its item's position.
#define TURRET_HEIGHT 1.2f // m
#define TURRET_RADIUS 0.8f // m

PLAIN_DATA_BEGIN
/// A timeline that has started.
typedef struct {
    int32_t emitter;
    int32_t zero_tick; // when its warning ends
    TrackSpot mark;    // where the player was when it last took aim
} Firing;
PLAIN_DATA_END

/// Starts the emitters whose trigger the player has reached, and fires what is due.
void emitters_step(struct World *world, const struct Course *course);

/// Stops every timeline, and repairs the turrets whose pattern the player has not passed.
void emitters_rearm(struct World *world, const struct Course *course);

/// Starts a timeline, with its warning.
Firing firing_start(struct World *world, int emitter, const Pattern *pattern, Vec3 muzzle);
void firing_step(struct World *world, const struct Course *course, Firing *firing, const Weapon *weapon,
                 const Gun *gun);

Gun turret_gun(const struct Course *course, const Emitter *emitter);
bool turret_is_awake(const struct World *world, const Emitter *emitter);
bool turret_is_destroyed(const struct World *world, const Emitter *emitter);
