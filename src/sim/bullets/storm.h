#pragma once

#include "content/level.h"
#include "sim/bullets/boss.h"
#include "sim/bullets/pool.h"

enum { SHOCKWAVE_TICKS = 24 }; // to reach its full radius

PLAIN_DATA_BEGIN
/// A sphere that grows round the player and turns the bullets in it into score.
typedef struct {
    int32_t ticks_left; // 0 when there is none
    float full_radius;  // m
} Shockwave;

/// Bullets, emitters, shockwaves and the boss.
typedef struct {
    int32_t count; // live bullets, without the coins and sparks that some have been turned into
    int32_t peak;  // the most that have been live at once
    uint32_t target_hits, world_hits, grazes; // since the run began
    int32_t rival_safe_ticks[LEVEL_MAX_RIVALS];
    Flag omits_distant;
    Shockwave shockwave;
    Boss boss;
    int32_t next_emitter; // the first whose trigger has not been reached
    int32_t firing_count;
    Firing firings[MAX_FIRINGS];
#pragma GCC diagnostic ignored "-Wpadded"
    BulletPool pool; // after a gap that aligns its vectors, and that storm_spans leaves out
} Storm;
PLAIN_DATA_END

/// A bullet as someone watching would see it.
typedef struct {
    Vec3 position, velocity;
    float radius;
} BulletSight;

/// A standing turret, as something to shoot at.
typedef struct {
    Vec3 position;
    float radius;
    int32_t id;
} StormTarget;

/// Sets every part that storm_spans names; the rest of the world's memory may hold anything.
void storm_start(struct World *world, const struct Course *course);
/// Runs after the player and everything else has moved.
void storm_step(struct World *world, const struct Course *course);
/// Clears the bullets and re-arms what lies past the player, who has just been put back at a checkpoint.
void storm_respawn(struct World *world, const struct Course *course);
void storm_spans(const Storm *storm, Spans *spans);

/// Sends out a shockwave from the player. A wheelie has a `power` of about 0.3, a flip 1, a double flip 2.
void storm_shockwave(struct World *world, const struct Course *course, float power);

/// The metres that a shockwave has reached, this many ticks before its end.
float shockwave_radius(const Shockwave *wave, float ticks_left);

/// Turns the bullets within a sphere into coins and score.
void storm_sweep(struct World *world, const struct Course *course, Vec3 centre, float radius);

/// Lists up to `most` of the standing turrets within `radius` of `centre`, and returns how many it listed.
int storm_targets(const struct World *world, const struct Course *course, Vec3 centre, float radius,
                  StormTarget *targets, int most);
/// Takes from a turret's TURRET_HEALTH. At none it stops firing, scores, and reports EVENT_DESTROY.
void storm_damage(struct World *world, const struct Course *course, int id, int damage);

/// For a copy of the world that a bot tries ahead on: removes the bullets whose type is `distant`, and launches no
/// more of them. In a full sky they are nearly all of the work.
void storm_omit_distant(struct World *world, const struct Course *course);

/// Lists up to `most` of the harmful bullets within `radius` of `centre`, and returns how many it listed.
/// Those of `distant` types are left out.
int storm_look(const struct World *world, const struct Course *course, Vec3 centre, float radius, BulletSight *sights,
               int most);
