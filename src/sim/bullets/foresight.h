#pragma once

// Bullets against the static world. A bullet looks ahead, notes the tick on which it will meet the world or must look
// again, and until then costs nothing.

#include "sim/bullets/pool.h"
#include "sim/course.h"

/// A bullet that has to sweep the mesh does so this often; slow ones less often.
enum { SWEEP_TICKS = 4 };

/// The share of its radius that must touch the world to stop it, so that a bullet may brush the deck.
#define WORLD_RADIUS_SHARE 0.5f

/// Sets the bullet's `due` tick and MARK_IMPACT, as it stands at the end of `tick`. Bullets with different `stagger`
/// sweep on different ticks.
void foresight_plan(const Course *course, const BulletKind *kind, Bullet *bullet, int tick, int stagger);

/// Turns back a bullet whose last step met the world.
void foresight_bounce(const Course *course, const BulletKind *kind, Bullet *bullet);
