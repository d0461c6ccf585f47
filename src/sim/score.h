#pragma once

// Score, the combo and focus.

#include "sim/world.h"

enum { COMBO_MAX_MULTIPLIER = 8, COMBO_TICKS = 240, MAX_SCORE = 999999999 };

/// How fast ticks are played while focus is on. Their length never changes.
#define FOCUS_PLAY_RATE 0.2f

static inline int score_multiplier(const Score *score)
{
    return 1 + (int)score->combo;
}

/// Score comes only while the rider gains new ground and can be hit.
bool score_is_earning(const World *world);

/// Adds `points` times the multiplier, and then `combo` to the combo (a flip adds 1), which also fills focus. Returns
/// the points added, which is 0 unless score_is_earning.
int score_award(World *world, int points, float combo);

/// The tick calls these.
void score_step(World *world, const Course *course, bool focus_held);
void score_forfeit_combo(Score *score);
int score_add_time_bonus(World *world, const Course *course);
