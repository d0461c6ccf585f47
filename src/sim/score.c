#include "sim/score.h"

static const float FOCUS_PER_COMBO = 0.25f;
/// A full meter lasts this many ticks, which at FOCUS_PLAY_RATE is five seconds.
static const float FOCUS_TICKS = 60;
/// Gaining ground at this share of the top speed earns on every tick; at half of it, on half the ticks.
static const float EARNING_PACE = 0.3f;
/// Enough credit to end a stoppie, or a climb up a wall, and still be paid.
static const float MOST_CREDIT = 60;
/// The time bonus is a point for each tick saved against a run at this share of the top speed.
static const float BONUS_PACE = 0.35f;

bool score_is_earning(const World *world)
{
    return world->phase == PHASE_RIDING && world->score.credit >= 1 && (world->player_mask & LAYER_BULLET);
}

int score_award(World *world, int points, float combo)
{
    if (!score_is_earning(world)) return 0;
    Score *score = &world->score;
    int64_t earned = (int64_t)points * score_multiplier(score);
    int awarded = (int)(earned < MAX_SCORE - score->points ? earned : MAX_SCORE - score->points);
    score->points += awarded;
    if (combo > 0) {
        score->combo = lesser(score->combo + combo, COMBO_MAX_MULTIPLIER - 1);
        score->combo_ticks = COMBO_TICKS;
        score->focus = lesser(score->focus + combo * FOCUS_PER_COMBO, 1);
    }
    return awarded;
}

void score_step(World *world, const Course *course, bool focus_held)
{
    Score *score = &world->score;
    const Motion *motion = &world->player.motion;
    bool riding = world->phase == PHASE_RIDING;
    float gained = riding ? greater(world->player.spot.distance - score->furthest, 0) : 0;
    float earning_step = course->vehicles[motion->kind].top_speed * EARNING_PACE * TICK_SECONDS;
    score->furthest += gained;
    if (score->credit >= 1) score->credit -= 1;
    score->credit = lesser(score->credit + gained / earning_step, MOST_CREDIT);

    bool mid_stunt = motion->stance != STANCE_RIDING && score->credit >= 1;
    if (!course->rules->combo_drains && score->combo_ticks > 0 && !mid_stunt && --score->combo_ticks == 0)
        score->combo = 0;

    score->focusing = riding && focus_held && score->focus > 0;
    if (score->focusing) score->focus = greater(score->focus - 1 / FOCUS_TICKS, 0);
}

void score_forfeit_combo(Score *score)
{
    score->combo = 0;
    score->combo_ticks = 0;
    score->credit = 0;
}

int score_add_time_bonus(World *world, const Course *course)
{
    int par = (int)(course->track.length / (course_slowest_speed(course) * BONUS_PACE) * TICKS_PER_SECOND);
    int bonus = clamp_int(par - world->tick, 0, MAX_SCORE - world->score.points);
    world->score.points += bonus;
    return bonus;
}
