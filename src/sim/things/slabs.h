#pragma once

// Platforms and see-saws.

#include "sim/things/scene.h"

/// Where a platform's centre is at a time on the things' clock, which may lie between ticks.
Vec3 slab_centre(const SlabSpec *slab, int clock, float fraction);

/// A see-saw's rotation at a tilt.
Quat slab_tilted(const SlabSpec *slab, float tilt);

bool slab_moves(const SlabSpec *slab);

/// All the room that it ever takes.
Bounds slab_room(const SlabSpec *slab);

/// Its velocity is that of the tick that brought it there.
Body slab_body(const Scene *scene, int index);

void slab_push(World *world, const Course *course, int index, Vec3 point, Vec3 impulse);
void slabs_reset(World *world, const Course *course, float from_distance);
void slabs_step(World *world, const Course *course);
