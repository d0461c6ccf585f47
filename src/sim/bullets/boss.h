#pragma once

// The boss flies ahead of the player over one stretch of the course. It changes pattern with each third of its health
// or of the stretch, whichever goes first, and only stunts hurt it: any shockwave the fortress, and the rest as duel.h
// says.

#include "sim/bullets/firing.h"

enum {
    BOSS_BOLT_TICKS = 20,        // for a shockwave's bolt to reach it
    BOSS_EXIT_TICKS = 150,       // for it to fall, or to climb out of sight
    BOSS_DAMAGE_PER_POWER = 100, // a flip's shockwave has a power of 1
};

/// The player has reached this emitter's trigger, or has respawned inside its stretch, where it keeps its wounds.
void boss_start(World *world, const Course *course, int emitter);
void boss_step(World *world, const Course *course);
void boss_take_shockwave(Boss *boss, const Course *course, float power);
/// Sends it away. One whose trigger is ahead of the player again comes back whole.
void boss_respawn(World *world, const Course *course);

Gun boss_gun(const Boss *boss);
