#pragma once

// Score, the combo, focus, and the rewards for a stunt.

#include "sim/event.h"

struct Course;
struct World;

enum { COMBO_MAX_MULTIPLIER = 8, COMBO_TICKS = 240, MAX_SCORE = 999999999 };

/// How fast ticks are played while focus is on. Their length never changes.
#define FOCUS_PLAY_RATE 0.2f

PLAIN_DATA_BEGIN
typedef struct {
    int32_t points;
    float combo;         // the multiplier is 1 more than its whole part
    int32_t combo_ticks; // until the combo lapses; it does not run down during a stunt
    float focus;         // the meter, from 0 to 1
    Flag focusing;
    float furthest; // m along the track
    float credit;   // ticks for which score may still be earned; new ground buys more
} Score;
PLAIN_DATA_END

static inline int score_multiplier(const Score *score)
{
    return 1 + (int)score->combo;
}

/// Score comes only while the rider gains new ground and can be hit.
bool score_is_earning(const struct World *world);

/// Adds `points` times the multiplier, and then `combo` to the combo (a flip adds 1), which also fills focus. Returns
/// the points added, which is 0 unless score_is_earning.
int score_award(struct World *world, int points, float combo);

/// A trick that was landed, or a drift that was released.
typedef struct {
    Trick trick;
    int points, count; // `count` is as in EVENT_TRICK
    float combo;
    float boost; // seconds, or 0
    float power; // of the shockwave, or 0
} Stunt;

/// Scores it, reports it, boosts, and sends out the shockwave.
void score_stunt(struct World *world, const struct Course *course, Stunt stunt);

/// The world calls these.
void score_step(struct World *world, const struct Course *course, bool focus_held);
void score_forfeit_combo(Score *score);
int score_add_time_bonus(struct World *world, const struct Course *course);
