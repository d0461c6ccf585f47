#pragma once

// A firing range: a course that has the bullet types a test describes, and no turret that ever fires them.

#include "sim/bullets/flight.h"
#include "tests/support/rig.h"

/// `types` are the insides of bullet files and end with NULL; the first is kind FIRST_HARMFUL_KIND, and so on.
/// `pieces` follow a first straight of 20 m. Both are written with ' for ".
Rig *range_open(const char *const *types, const char *pieces);

/// Launches a bullet as it stands at the end of the world's last tick. `type` counts from 0.
bool range_launch(Rig *rig, int type, Vec3 position, Vec3 velocity);

/// Steps the bullets alone, against these targets.
Tally range_step(Rig *rig, const Targets *targets);

/// Copies out the bullets of one type, and returns how many there are.
int range_bullets(const Rig *rig, int type, Bullet *bullets);

/// An asset whose text is made as printf would make it, with ' for every ". It lasts as long as the arena.
Asset range_file(Arena *arena, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);
