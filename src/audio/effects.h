#pragma once

// The sound of each event, and of the menus.

#include "audio/tones.h"
#include "game/run/moments.h"

/// The sounds that come from outside the simulation.
typedef enum { SOUND_MOVE, SOUND_CHOOSE, SOUND_MEDAL } Sound;

/// A zeroed Effects is silent.
typedef struct {
    Tones tones;
    int quiet_ticks[EVENT_TYPE_COUNT]; // until each may sound again: a hail of grazes must not become a buzz
    int coin_run, coin_run_ticks;      // coins taken in a row, and how long the row stays open
    float stride;                      // m run since the last footstep
} Effects;

void effects_observe(Effects *effects, const World *world);
void effects_play(Effects *effects, Sound sound);
void effects_play_gag(Effects *effects, GagSound sound);
