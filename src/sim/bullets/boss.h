#pragma once

// The boss flies ahead of the player over one stretch of the course. It changes pattern with each third of its health
// or of the stretch, whichever goes first, and only stunts hurt it: any shockwave the fortress, and the rest as duel.h
// says. One that has phases is hurt only as phases.h says, changes pattern with them, and never escapes.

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
/// The player has just hit one of its bullseyes.
void boss_take_hit(World *world, const Course *course);
/// Sends it away. One whose trigger is ahead of the player again comes back whole.
void boss_respawn(World *world, const Course *course);

bool boss_is_fighting(const World *world, int emitter);
/// Whether the one that is fighting has phases, and the player is on none of them.
bool boss_holds_fire(const World *world, const Course *course);
/// The path that its solid body follows, or NULL if it is only a picture that flies.
const WaypointPath *boss_path(const Course *course, const Emitter *emitter);
Gun boss_gun(const Boss *boss);
