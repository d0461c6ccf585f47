// Which stance the bike is in, and what its jumps, wheelies and stoppies are worth.

#include "sim/bike/ride.h"
#include "sim/flair/aerial.h"
#include "sim/stunt.h"

enum {
    FLIP_AIR_TICKS = 36, // a flip needs more air than this
    BIG_AIR_TICKS = 60,
    LEAST_WHEELIE_TICKS = 45,
    LEAST_STOPPIE_TICKS = 24,
    LONGEST_BALANCE_TICKS = 180, // beyond which holding it earns no more
    LOST_WHEELIE_BUMP = 400,     // cm/s
};

/// The ramp supplies this much of a flip.
static const float RAMP_SHARE = 60 * DEGREES;
static const float ROUGH_LANDING_SPEED = 0.75f; // the share that is kept
static const float BALANCE_ANGLE = 10 * DEGREES;
static const float POISE = 24 * DEGREES; // that a wheelie pops up to

static int flip_points(int flips)
{
    // 500 for the first, 1,200 for the second, and 700 more for each one after.
    return 500 * flips + 700 * flips * (flips - 1) / 2;
}

static void score_jump(Ride *ride)
{
    int ticks = ride->state->air_ticks;
    float turned = ride->motion->flip;
    int flips = ticks > FLIP_AIR_TICKS ? (int)((fabsf(turned) + RAMP_SHARE) / TAU) : 0;
    if (flips > 0) {
        float size = lesser((float)flips, 4);
        score_stunt(ride->world, ride->course,
                    (Stunt){.trick = turned > 0 ? TRICK_BACKFLIP : TRICK_FRONTFLIP,
                            .points = flip_points(flips),
                            .count = flips,
                            .combo = (float)flips,
                            .boost = 0.7f + 0.8f * size,
                            .power = size});
    } else if (ticks >= BIG_AIR_TICKS) {
        score_stunt(ride->world, ride->course,
                    (Stunt){.trick = TRICK_AIR, .points = ticks / 6 * 5, .count = ticks, .combo = 0.25f});
    }
}

void bike_land(Ride *ride, Outlook outcome, float impact_speed)
{
    Motion *motion = ride->motion;
    if (motion->stance == STANCE_CRASHED) return;
    if (outcome == OUTLOOK_CRASH) {
        bike_crash(ride, ride->aerial && ride->aerial->pose_share > 0 ? CRASH_POSE : CRASH_LANDING);
        return;
    }
    if (ride->aerial) {
        aerial_land(ride->world, ride->course, outcome, ride->state->air_ticks, impact_speed);
    } else {
        world_emit(ride->world, (Event){.type = EVENT_LAND,
                                        .detail = outcome == OUTLOOK_CLEAN,
                                        .value = (int)(impact_speed * 100),
                                        .position = motion->position});
        if (outcome == OUTLOOK_CLEAN) score_jump(ride);
    }
    if (outcome != OUTLOOK_CLEAN) motion->velocity = vec_scale(motion->velocity, ROUGH_LANDING_SPEED);
    // The rider soaks up the spin, so that a flip which is landed stays landed.
    motion->spin = vec_scale(motion->spin, 0.2f);
    motion->flip = 0;
}

static void score_balance(Ride *ride)
{
    bool wheelie = ride->motion->stance == STANCE_WHEELIE;
    int ticks = ride->state->stance_ticks;
    if (ticks < (wheelie ? LEAST_WHEELIE_TICKS : LEAST_STOPPIE_TICKS) || ride->world->flair.wheelie_lost) return;
    int paid = min_int(ticks, LONGEST_BALANCE_TICKS);
    float seconds = (float)paid * TICK_SECONDS;
    Stunt stunt = {
        .trick = wheelie ? TRICK_WHEELIE : TRICK_STOPPIE, .points = wheelie ? paid : 3 * paid, .count = ticks};
    if (ride->course->rules->points_need_risk && ride->world->score.combo == 0) stunt.points = 0;
    if (ride->course->rules->idle_stunts_pay) {
        stunt.combo = wheelie ? 0.15f * seconds : 0.5f;
        stunt.boost = wheelie ? 0.2f * seconds : 0.9f;
        stunt.power = 0.2f + 0.1f * seconds;
    }
    score_stunt(ride->world, ride->course, stunt);
}

static void lose_wheelie(Ride *ride)
{
    World *world = ride->world;
    if (!ride->course->rules->wheelies_drop) {
        bike_crash(ride, CRASH_BALANCE);
        return;
    }
    world->flair.wheelie_lost = true;
    world->score.combo = 0;
    world_emit(world, (Event){.type = EVENT_BUMP, .value = LOST_WHEELIE_BUMP, .position = ride->motion->position});
}

void bike_hold_wheelie(Ride *ride, bool can_lift)
{
    Flair *flair = &ride->world->flair;
    float *angle = &flair->balance;
    flair->wheelie_lost &= ride->lean < 0 || ride->motion->stance == STANCE_WHEELIE;
    if (flair->wheelie_lost) ride->balancing = 0;
    if (!can_lift || flair->wheelie_lost || ride->motion->stance == STANCE_AIR ||
        ride->motion->stance == STANCE_CRASHED) {
        *angle = 0;
        return;
    }
    // The higher it is, the faster it rises and the slower it falls, and the rider tires.
    float over = *angle - POISE;
    float tiring = 1 + (float)ride->state->stance_ticks * TICK_SECONDS * (ride->motion->stance == STANCE_WHEELIE) / 6;
    float rate = ride->lean >= 0 ? 3 * greater(over, 0) - 80 * DEGREES
                 : over < 0      ? 130 * DEGREES
                                 : (6 * DEGREES + 0.8f * over) * tiring;
    // Nobody is thrown for leaning early on a ramp.
    if (ride->course->track.stations[ride->vehicle->spot.station].flags & STRETCH_RAMP && over > 0)
        rate = -60 * DEGREES;
    *angle = greater(*angle + rate * TICK_SECONDS, 0);
    if (*angle > BALANCE_ANGLE) ride->balancing = -1;
    if (*angle > WHEELIE_LOST) lose_wheelie(ride);
}

static Stance present_stance(const Ride *ride)
{
    const Motion *motion = ride->motion;
    if (ride->state->air_ticks >= TAKE_OFF_TICKS) return STANCE_AIR;
    if (!motion->grounded) return (Stance)motion->stance;
    float pitch = vec_angle_about(motion->ground_normal, motion_up(motion), motion_right(motion));
    bool was_wheelie = motion->stance == STANCE_WHEELIE;
    bool was_stoppie = motion->stance == STANCE_STOPPIE;
    // Each begins with a lean, and lasts until its wheel is down again.
    if (!motion->wheels[FRONT].grounded && (was_wheelie || (ride->balancing < 0 && pitch > BALANCE_ANGLE)))
        return STANCE_WHEELIE;
    if (!motion->wheels[REAR].grounded && (was_stoppie || (ride->balancing > 0 && pitch < -BALANCE_ANGLE)))
        return STANCE_STOPPIE;
    return STANCE_RIDING;
}

void bike_follow_stance(Ride *ride)
{
    Motion *motion = ride->motion;
    BikeState *state = ride->state;
    if (motion->grounded) {
        motion->flip = 0;
        motion->flipping = false;
        state->air_lean = state->reversals = 0;
        if (ride->aerial) *ride->aerial = (Aerial){0};
    } else {
        state->air_ticks++;
        if (ride->lean != 0) {
            state->reversals += ride->lean == -state->air_lean;
            state->air_lean = ride->lean;
        }
    }
    Stance stance = present_stance(ride);
    state->stance_ticks++;
    if (stance == (Stance)motion->stance) return;
    if (stance == STANCE_AIR)
        world_emit(ride->world, (Event){.type = EVENT_JUMP, .position = motion->position});
    else if (motion->stance == STANCE_WHEELIE || motion->stance == STANCE_STOPPIE)
        score_balance(ride);
    motion->stance = stance;
    state->stance_ticks = 0;
}
