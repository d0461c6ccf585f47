#pragma once

#include "physics/shapes.h"
#include "sim/spans.h"

struct Course;
struct World;

PLAIN_DATA_BEGIN
/// Props, platforms, see-saws and drones.
typedef struct {
    int32_t count;
} Things;
PLAIN_DATA_END

/// Sets every part that things_spans names; the rest of the world's memory may hold anything.
void things_start(struct World *world, const struct Course *course);
/// Runs before the player moves.
void things_step(struct World *world, const struct Course *course);
/// Resets what lies past the player, who has just been put back at a checkpoint.
void things_respawn(struct World *world, const struct Course *course);
void things_spans(const Things *things, Spans *spans);

/// As mesh_cast and mesh_touch, over the moving things.
bool things_cast(const struct World *world, const struct Course *course, const Sweep *sweep, Hit *hit);
bool things_touch(const struct World *world, const struct Course *course, Vec3 centre, float radius, LayerMask mask,
                  Hit *hit);
/// Gives the thing that was hit an impulse, in N s, at the hit's point. Vehicles pass on their weight this way.
void things_push(struct World *world, const struct Course *course, const Hit *hit, Vec3 impulse);
