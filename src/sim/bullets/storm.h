#pragma once

#include "sim/bullets/boss.h"
#include "sim/bullets/emitters.h"

enum { SHOCKWAVE_TICKS = 24 }; // to reach its full radius

/// A bullet as someone watching would see it.
typedef struct {
    Vec3 position, velocity;
    float radius;
} BulletSight;

/// Sets every part that storm_spans names; the rest of the world's memory may hold anything.
void storm_start(World *world, const Course *course);
/// Runs after the player and everything else has moved.
void storm_step(World *world, const Course *course);
/// Clears the bullets and re-arms what lies past the player, who has just been put back at a checkpoint.
void storm_respawn(World *world, const Course *course);
void storm_spans(const Storm *storm, Spans *spans);

/// Sends out a shockwave from the player. A wheelie has a `power` of about 0.3, a flip 1, a double flip 2.
void storm_shockwave(World *world, const Course *course, float power);

/// The metres that a shockwave has reached, this many ticks before its end.
float shockwave_radius(const Shockwave *wave, float ticks_left);

/// For a copy of the world that a bot tries ahead on: removes the bullets whose type is `distant`, and launches no
/// more of them. In a full sky they are nearly all of the work.
void storm_omit_distant(World *world, const Course *course);

/// Lists up to `most` of the harmful bullets within `radius` of `centre`, and returns how many it listed.
/// Those of `distant` types are left out. With no `sights` it only counts.
int storm_look(const World *world, const Course *course, Vec3 centre, float radius, BulletSight *sights, int most);
