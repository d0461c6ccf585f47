#pragma once

#include "content/level.h"
#include "sim/bullets/pool.h"
#include "sim/course/track.h"

enum { MAX_FIRINGS = 64 };

typedef enum { BOSS_ABSENT, BOSS_FIGHTING, BOSS_BEATEN, BOSS_ESCAPING } BossState;

PLAIN_DATA_BEGIN
/// A timeline that has started.
typedef struct {
    int32_t emitter;
    int32_t zero_tick; // when its warning ends
    TrackSpot mark;    // where the player was when it last took aim
} Firing;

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

/// A sphere that grows round the player and turns the bullets in it into score.
typedef struct {
    int32_t ticks_left; // 0 when there is none
    float full_radius;  // m
} Shockwave;

/// Bullets, emitters, shockwaves and the boss.
typedef struct {
    int32_t count; // live bullets, without the coins and sparks that some have been turned into
    int32_t peak;  // the most that have been live at once
    uint32_t target_hits, world_hits, grazes; // since the run began
    int32_t rival_safe_ticks[LEVEL_MAX_RIVALS];
    Flag omits_distant;
    Shockwave shockwave;
    Boss boss;
    int32_t next_emitter; // the first whose trigger has not been reached
    int32_t firing_count;
    Firing firings[MAX_FIRINGS];
#pragma GCC diagnostic ignored "-Wpadded"
    BulletPool pool; // after a gap that aligns its vectors, and that storm_spans leaves out
} Storm;
PLAIN_DATA_END
