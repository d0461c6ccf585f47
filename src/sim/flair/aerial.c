#include "sim/flair/aerial.h"

#include "sim/bullets/storm.h"
#include "sim/flair/pace.h"
#include "sim/player.h"
#include "sim/things/scene.h"

enum { TRICK_AIR_TICKS = 36, BIG_AIR_TICKS = 60, LEAST_POSE_TICKS = 12, PERFECT_POINTS = 400 };

static const float SETTLING_SECONDS = 0.33f;       // that levelling needs, beyond the turn itself
static const float LEVELLING_GAIN = 7;             // 1/s
static const float LAST_HELP_RATE = 170 * DEGREES; // rad/s for those seconds, which is all the help that a bet gets
static const float TWIST_LEVEL_RATE = 320 * DEGREES;
static const float MOMENTUM = 0.12f; // s of a twist's rate by which it is carried on round, and not undone
static const float POSE_STRIKE_SECONDS = 0.15f;
static const float POSE_DRAG = 0.35f;        // the share of a turn's rate that a pose takes away
static const float SHORTFALL = 60 * DEGREES; // of a whole turn, which the ramp supplies

// Steps of the combo, and seconds of boost.
static const float TURN_COMBO = 1, POSE_COMBO_A_SECOND = 0.8f, PERFECT_COMBO = 1, PLAIN_PERFECT_COMBO = 0.5f;
static const float LEAST_BOOST = 0.3f, BOOST_A_STEP = 0.45f, MOST_BOOST = 2.2f;
/// What a trick pays, by the number of jumps running that have had it.
static const float FRESHNESS[] = {1, 0.6f, 0.4f};

Landing landing_predict(const World *world, const Course *course, const Vehicle *vehicle, float clearance)
{
    enum { SEGMENTS = 28 };
    const float step = 0.2f; // s
    const Motion *motion = &vehicle->motion;
    float gravity = paced_gravity(world, course, vehicle);
    Vec3 from = vec_along(motion->position, AXIS_Y, -clearance);
    Vec3 velocity = motion->velocity;
    for (int i = 0; i < SEGMENTS; i++) {
        Vec3 travel = vec_along(vec_scale(velocity, step), AXIS_Y, -gravity * step * step / 2);
        Sweep sweep = {from, vec_unit(travel, AXIS_X), vec_length(travel), 0, MASK_GROUND};
        Hit hit;
        Scene scene = scene_ahead(world, course, ((float)i + 0.5f) * step);
        if (scene_cast(&scene, &sweep, &hit)) {
            if (hit.face.y < 0.3f) break; // there is no landing on a wall
            float seconds = ((float)i + hit.distance / greater(sweep.length, 1e-3f)) * step;
            return (Landing){hit.point, hit.face, seconds, OUTLOOK_CLEAN};
        }
        from = vec_add(from, travel);
        velocity.y -= gravity * step;
    }
    return (Landing){motion->position, AXIS_Y, SEGMENTS * step, OUTLOOK_NO_GROUND};
}

float aerial_turn(const Course *course, const Aerial *aerial, AirAxis *axis, AirTurn turn)
{
    float seconds = aerial->landing.seconds;
    axis->error = fabsf(turn.error - turn.rate / AIR_RESPONSE);
    if (turn.asked != 0 && !(seconds < RESCUE_SECONDS && fabsf(turn.error) < RESCUE_ANGLE)) {
        axis->turned = true;
        axis->levelling = false;
        return turn.asked * (1 - POSE_DRAG * aerial->pose_share);
    }
    axis->levelling |= turn.asked != 0 || seconds < axis->error / turn.level_rate + SETTLING_SECONDS;
    if (course->landing_is_a_bet && axis->turned) {
        axis->levelling = seconds < SETTLING_SECONDS;
        turn.level_rate = LAST_HELP_RATE;
    }
    if (!axis->levelling) return 0;
    axis->helped |= turn.asked != 0 || axis->error > PERFECT_ANGLE;
    return clamp(turn.error * LEVELLING_GAIN, -turn.level_rate, turn.level_rate);
}

void aerial_hold_twist(Aerial *aerial, Trick trick, bool pressed, bool held, float steer)
{
    if (!held) aerial->twist_way = 0;
    if (!pressed) return;
    if (!aerial->twist.turned) aerial->twist_trick = trick;
    aerial->twist_way = steer != 0 ? copysignf(1, steer) : copysignf(1, aerial->twist_angle);
}

void aerial_hold_pose(Aerial *aerial, Input input, Input last)
{
    const int half = PEDAL_FULL / 2;
    if (input.brake > half && last.brake <= half) {
        float steer = input_steer(input);
        if (aerial->pose_share == 0)
            aerial->pose = steer < -0.5f ? TRICK_CAN_CAN : steer > 0.5f ? TRICK_NO_HANDER : TRICK_SUPERMAN;
        aerial->posing = true;
    }
    aerial->posing &= input.brake > half;
    aerial->pose_share = approach(aerial->pose_share, (float)aerial->posing,
                                  TICK_SECONDS / (aerial->posing ? POSE_STRIKE_SECONDS : POSE_RETURN_SECONDS));
    if (aerial->pose_share == 1) aerial->pose_ticks[aerial->pose - TRICK_SUPERMAN]++;
}

static Quat twist_of(const Aerial *aerial)
{
    return quat_about(aerial->twist_trick == TRICK_SPIN ? vec(0, -1, 0) : AXIS_X, wrap_angle(aerial->twist_angle));
}

Quat aerial_untwisted(const Aerial *aerial, Quat rotation)
{
    return aerial->twist_angle == 0 ? rotation : quat_mul(rotation, quat_inverse(twist_of(aerial)));
}

Quat aerial_twist(const Course *course, Aerial *aerial, Quat untwisted, float seconds)
{
    if (aerial->twist_way == 0 && !aerial->twist.turned) return untwisted;
    float carried = aerial->twist_rate * MOMENTUM;
    AirTurn turn = {aerial->twist_way * TWIST_RATE, aerial->twist_rate,
                    wrap_angle(-aerial->twist_angle - carried) + carried, TWIST_LEVEL_RATE};
    aerial->twist_rate = lerp(turn.rate, aerial_turn(course, aerial, &aerial->twist, turn), AIR_RESPONSE * seconds);
    aerial->twist_angle += aerial->twist_rate * seconds;
    return quat_unit(quat_mul(untwisted, twist_of(aerial)));
}

static int whole_turns(float angle)
{
    return (int)((fabsf(angle) + SHORTFALL) / TAU);
}

static bool is_unaided(const AirAxis *axis)
{
    return !axis->helped && axis->error <= PERFECT_ANGLE;
}

bool aerial_is_perfect(const Aerial *aerial, float flip)
{
    // The pitch looks after itself through a roll, which is test enough.
    bool only_twisted = whole_turns(aerial->twist_angle) > 0 && whole_turns(flip) == 0;
    return is_unaided(&aerial->twist) && (only_twisted || (aerial->pitch.turned && is_unaided(&aerial->pitch)));
}

Outlook aerial_outlook(const Aerial *aerial, Outlook outlook)
{
    float askew = fabsf(wrap_angle(aerial->twist_angle));
    if (aerial->pose_share > 0.6f || askew > 80 * DEGREES) return OUTLOOK_CRASH;
    return outlook == OUTLOOK_CLEAN && (aerial->pose_share > 0.15f || askew > 45 * DEGREES) ? OUTLOOK_ROUGH : outlook;
}

static int turn_points(int turns)
{
    return 500 * turns + 700 * turns * (turns - 1) / 2;
}

int aerial_list_tricks(const Aerial *aerial, float flip, Stunt tricks[MOST_AERIAL_TRICKS])
{
    int count = 0;
    const struct {
        Trick trick;
        int turns;
    } turned[] = {{flip > 0 ? TRICK_BACKFLIP : TRICK_FRONTFLIP, whole_turns(flip)},
                  {(Trick)aerial->twist_trick, whole_turns(aerial->twist_angle)}};
    for (int i = 0; i < COUNT_OF(turned); i++) {
        int turns = turned[i].turns;
        if (turns > 0)
            tricks[count++] = (Stunt){turned[i].trick, turn_points(turns), turns, .combo = TURN_COMBO * (float)turns};
    }
    for (int i = 0; i < POSES; i++) {
        int ticks = aerial->pose_ticks[i];
        if (ticks >= LEAST_POSE_TICKS)
            tricks[count++] = (Stunt){TRICK_SUPERMAN + i, 10 * ticks, ticks,
                                      .combo = POSE_COMBO_A_SECOND * (float)ticks * TICK_SECONDS};
    }
    return count;
}

/// Returns the steps of combo that they were worth.
static float pay_tricks(World *world, const Course *course, const Stunt *tricks, int count)
{
    uint32_t done = 0;
    float worth = 0;
    for (int i = 0; i < count; i++) {
        Stunt stunt = tricks[i];
        float share = FRESHNESS[min_int(flair_repeats(&world->flair, stunt.trick), COUNT_OF(FRESHNESS) - 1)];
        stunt.points = (int)((float)stunt.points * share / 10) * 10;
        stunt.combo *= share;
        score_stunt(world, course, stunt);
        worth += stunt.combo;
        done |= 1u << stunt.trick;
    }
    if (count > 0) flair_count_repeats(&world->flair, done);
    return worth;
}

void aerial_land(World *world, const Course *course, Outlook outcome, int ticks, float impact_speed)
{
    Aerial *aerial = &world->flair.aerial;
    const Motion *motion = &world->player.motion;
    bool pays = outcome == OUTLOOK_CLEAN && ticks > TRICK_AIR_TICKS && world->phase == PHASE_RIDING;
    bool perfect = pays && aerial_is_perfect(aerial, motion->flip);
    world_emit(world, (Event){.type = EVENT_LAND,
                              .detail = outcome == OUTLOOK_CLEAN,
                              .count = perfect,
                              .value = (int)(impact_speed * 100),
                              .position = motion->position});
    Stunt tricks[MOST_AERIAL_TRICKS];
    int count = pays ? aerial_list_tricks(aerial, motion->flip, tricks) : 0;
    *aerial = (Aerial){0};
    float worth = pay_tricks(world, course, tricks, count);
    if (pays && count == 0 && ticks >= BIG_AIR_TICKS)
        score_stunt(world, course, (Stunt){.trick = TRICK_AIR, .points = ticks / 6 * 5, .count = ticks});
    if (perfect) {
        float combo = count > 0 ? PERFECT_COMBO : PLAIN_PERFECT_COMBO;
        score_award(world, PERFECT_POINTS, combo);
        worth += combo;
    }
    if (worth == 0) return;
    player_boost(world, lesser(LEAST_BOOST + BOOST_A_STEP * worth, MOST_BOOST));
    if (count > 0) storm_shockwave(world, course, clamp(worth, 1, 4));
}
