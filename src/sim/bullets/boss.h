#pragma once

// The boss flies ahead of the player over one stretch of the course. It changes pattern with each third of its health
// or of the stretch, whichever goes first, and only shockwaves hurt it.

#include "sim/bullets/emitters.h"

typedef enum { BOSS_ABSENT, BOSS_FIGHTING, BOSS_BEATEN, BOSS_ESCAPING } BossState;

enum {
    BOSS_BOLT_TICKS = 20,        // for a shockwave's bolt to reach it
    BOSS_EXIT_TICKS = 150,       // for it to fall, or to climb out of sight
    BOSS_DAMAGE_PER_POWER = 100, // a flip's shockwave has a power of 1
};

PLAIN_DATA_BEGIN
typedef struct {
    int32_t state;       // BossState
    int32_t state_ticks; // since that began
    int32_t phase;       // from 0
    int32_t health;
    int32_t bolt_ticks; // until a shockwave's bolt reaches it, or 0
    int32_t bolt_damage;
    int32_t hurt_tick; // when one last did
    float distance;    // m along the track
    Vec3 position, last_position;
    Firing firing;
} Boss;
PLAIN_DATA_END

/// The player has reached this emitter's trigger, or has respawned inside its stretch, where it keeps its wounds.
void boss_start(struct World *world, const struct Course *course, int emitter);
void boss_step(struct World *world, const struct Course *course);
void boss_take_shockwave(Boss *boss, float power);
/// Sends it away. One whose trigger is ahead of the player again comes back whole.
void boss_respawn(struct World *world, const struct Course *course);

Gun boss_gun(const Boss *boss);
