#pragma once

#include "base/maths.h"
#include "sim/spans.h"

struct Course;
struct World;

PLAIN_DATA_BEGIN
/// Bullets, emitters, shockwaves and the boss.
typedef struct {
    int32_t count; // live bullets
    int32_t peak;  // the most that have been live at once
} Storm;
PLAIN_DATA_END

/// A bullet as someone watching would see it.
typedef struct {
    Vec3 position, velocity;
    float radius;
} BulletSight;

/// Sets every part that storm_spans names; the rest of the world's memory may hold anything.
void storm_start(struct World *world, const struct Course *course);
/// Runs after the player and everything else has moved.
void storm_step(struct World *world, const struct Course *course);
/// Clears the bullets and re-arms what lies past the player, who has just been put back at a checkpoint.
void storm_respawn(struct World *world, const struct Course *course);
void storm_spans(const Storm *storm, Spans *spans);

/// Sends out a shockwave from the player. A wheelie has a `power` of about 0.3, a flip 1, a double flip 2.
void storm_shockwave(struct World *world, const struct Course *course, float power);

/// Lists up to `most` of the harmful bullets within `radius` of `centre`, and returns how many it listed.
int storm_look(const struct World *world, const struct Course *course, Vec3 centre, float radius, BulletSight *sights,
               int most);
