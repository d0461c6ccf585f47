#pragma once

// Bullets against the static world. A bullet looks ahead, notes the tick on which it will meet the world or must look
// again, and until then costs nothing.

#include "sim/bullets/pool.h"
#include "sim/course/course.h"

/// A bullet that has to sweep the mesh does so this often; slow ones less often.
enum { SWEEP_TICKS = 4 };

/// The share of its radius that must touch the world to stop it, so that a bullet may brush the deck.
#define WORLD_RADIUS_SHARE 0.5f

/// Bullets look ahead in batches, four at a time and nearly without branches. One at a time, each would wait on its own
/// chain of square roots and divisions. A batch's bullets are named by the bits of one word.
enum { BATCH_BULLETS = 64, BATCH_GROUPS = BATCH_BULLETS / LANE_WIDTH };

/// Sets the `due` tick and MARK_IMPACT of the bullets among `wanted`, as they stand at the end of their present `due`
/// tick. The others in their groups get values that mean nothing.
void foresight_plan(const Course *course, const BulletKind *kind, BulletGroup *groups, uint64_t wanted);

/// Turns back a bullet whose last step met the world.
void foresight_bounce(const Course *course, const BulletKind *kind, Bullet *bullet);
