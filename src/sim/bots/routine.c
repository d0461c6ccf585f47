#include "sim/bots/routine.h"

#include "sim/flair/aerial.h"

static const float POSED_RATE = 0.65f; // of a turn

/// A turn, measured the way that it goes.
typedef struct {
    float done;      // radians so far
    float to_level;  // radians to any attitude that is level with the landing
    float rate;      // rad/s now
    float full_rate; // with its key held
    bool held;
} Turning;

static bool holds_key(const Aerial *aerial, const Plan *plan, Turning turning)
{
    if (aerial->landing.outlook == OUTLOOK_NO_GROUND) return false;
    float left = wrap_angle(turning.to_level - turning.rate / AIR_RESPONSE);
    float reach = (aerial->landing.seconds - RESCUE_SECONDS - (turning.held ? 0 : 0.08f)) * turning.full_rate;
    float more = floorf((reach - left) / TAU);
    if (plan->move & ROUTINE_TURN_FEWER && turning.done + left + more * TAU > 1.5f * TAU) more--;
    return left + more * TAU > (turning.held ? 3 * DEGREES : PERFECT_ANGLE);
}

/// One of `count` tricks from a list: the freshest, or one after it.
static Trick pick(const World *world, const Trick *tricks, int count, int later)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = flair_repeats(&world->flair, tricks[i]) < flair_repeats(&world->flair, tricks[best]) ? i : best;
    return tricks[(best + later) % count];
}

static bool holds_twist(const Aerial *aerial, const Plan *plan, float share)
{
    float way = copysignf(1, aerial->twist_angle), done = way * aerial->twist_angle;
    return holds_key(aerial, plan,
                     (Turning){done, -done, way * aerial->twist_rate, TWIST_RATE * share, aerial->twist_way != 0});
}

Input routine_on_bike(const World *world, const BikeSpec *spec, const Plan *plan, float steer)
{
    static const Trick turns[] = {TRICK_BACKFLIP, TRICK_FRONTFLIP, TRICK_ROLL};
    static const Trick poses[] = {TRICK_SUPERMAN, TRICK_CAN_CAN, TRICK_NO_HANDER};
    const Aerial *aerial = &world->flair.aerial;
    const Motion *motion = &world->player.motion;
    int lean = world->player.bike.air_lean;
    Trick trick = pick(world, turns, COUNT_OF(turns), plan->move & (ROUTINE_OTHER_TRICK | ROUTINE_THIRD_TRICK));
    if (lean != 0) trick = lean < 0 ? TRICK_BACKFLIP : TRICK_FRONTFLIP;
    if (aerial->twist.turned) trick = TRICK_ROLL;
    float share = plan->move & ROUTINE_POSE_THROUGHOUT ? POSED_RATE : 1;
    Button key = trick == TRICK_FRONTFLIP ? BUTTON_SECOND : BUTTON_ACTION;
    bool held = input_holds(world->player.last_input, key), turns_on;
    if (trick == TRICK_ROLL) {
        turns_on = holds_twist(aerial, plan, share);
    } else {
        float way = trick == TRICK_BACKFLIP ? 1 : -1;
        Vec3 right = motion_right(motion);
        turns_on = holds_key(aerial, plan,
                             (Turning){way * motion->flip,
                                       way * vec_angle_about(motion_up(motion), aerial->landing.normal, right),
                                       way * vec_dot(motion->spin, right), spec->flip_rate * DEGREES * share, held});
    }
    float spare = aerial->landing.seconds - POSE_RETURN_SECONDS - 0.06f;
    bool strikes = (share < 1 || (!turns_on && !(plan->move & ROUTINE_NO_POSE))) &&
                   spare > (aerial->posing ? 0 : 0.4f) && aerial->landing.outlook != OUTLOOK_NO_GROUND;
    // The steering at each press picks the trick, so the two presses take turns.
    if (turns_on && !held) {
        steer = trick == TRICK_ROLL ? copysignf(1, aerial->twist.turned ? aerial->twist_angle : steer) : 0;
        strikes &= aerial->posing;
    } else if (strikes && !aerial->posing) {
        Trick pose = pick(world, poses, COUNT_OF(poses), 0);
        steer = (float)((pose == TRICK_NO_HANDER) - (pose == TRICK_CAN_CAN));
    }
    return input_make(1, strikes, steer, turns_on ? key : 0);
}

Input routine_on_wheels(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan, Input input)
{
    static const Trick twists[] = {TRICK_SPIN, TRICK_ROLL};
    const Aerial *aerial = &world->flair.aerial;
    bool may = course->rules->has_air_tricks && plan->stunts == BOLDEST && vehicle == &world->player;
    if (!may || vehicle->motion.stance != STANCE_AIR) return input;
    bool turns_on = holds_twist(aerial, plan, 1);
    if (!turns_on && !aerial->twist.turned) return input;
    bool starts = turns_on && aerial->twist_way == 0;
    // A key that was held for a drift has to come up first.
    input.buttons = turns_on && !(starts && input_holds(vehicle->last_input, BUTTON_ACTION)) ? BUTTON_ACTION : 0;
    if (starts) {
        bool rolls = pick(world, twists, COUNT_OF(twists), plan->move & ROUTINE_OTHER_TRICK) == TRICK_ROLL;
        input.steer = (int8_t)(rolls && !aerial->twist.turned ? STEER_FULL : 0);
    }
    return input;
}
