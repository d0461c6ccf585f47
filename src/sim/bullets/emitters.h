#pragma once

// Turrets, and when they and the boss start to fire.

#include "sim/bullets/firing.h"

enum { TURRET_HEALTH = 100 };

/// A turret sleeps while the player is this far before its trigger or past its pattern's end. Its timeline runs on.
#define SLEEP_DISTANCE 25.0f // m
/// This far past the end, it is done until a respawn.
#define RETIRE_DISTANCE 60.0f // m

/// A turret hovers with its muzzle, the centre of its body, this far above its item's position.
#define TURRET_HEIGHT 1.2f // m
#define TURRET_RADIUS 0.8f // m

/// Starts the emitters whose trigger the player has reached, and fires what is due.
void emitters_step(World *world, const Course *course);

/// Stops every timeline, and repairs the turrets whose pattern the player has not passed.
void emitters_rearm(World *world, const Course *course);

Gun turret_gun(const Course *course, const Emitter *emitter);
bool turret_is_awake(const World *world, const Emitter *emitter);
bool turret_is_destroyed(const World *world, const Emitter *emitter);

/// A standing turret, as something to shoot at.
typedef struct {
    Vec3 position;
    float radius;
    int32_t id;
} StormTarget;

/// Lists up to `most` of the standing turrets within `radius` of `centre`, and returns how many it listed.
int storm_targets(const World *world, const Course *course, Vec3 centre, float radius, StormTarget *targets, int most);
/// Takes from a turret's TURRET_HEALTH. At none it stops firing, scores, and reports EVENT_DESTROY.
void storm_damage(World *world, const Course *course, int id, int damage);
