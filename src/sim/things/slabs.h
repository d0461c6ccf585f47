#pragma once

// Platforms and see-saws.

#include "sim/things/scene.h"

bool slab_moves(const SlabSpec *slab);

/// All the room that it ever takes.
Bounds slab_room(const SlabSpec *slab);

void slab_push(World *world, const Course *course, int index, Vec3 point, Vec3 impulse);
void slabs_reset(World *world, const Course *course, float from_distance);
void slabs_step(World *world, const Course *course);
