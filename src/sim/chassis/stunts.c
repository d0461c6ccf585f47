#include "sim/chassis/stunts.h"

#include "sim/bots/line.h"
#include "sim/cling.h"
#include "sim/flair/aerial.h"
#include "sim/flair/pace.h"
#include "sim/player.h"
#include "sim/stunt.h"

static const float LANDING_LOOK_AHEAD = 0.25f;  // s
static const float ARC_SHARE = 0.35f;           // of its flight's slope that the nose follows
static const float DIVE = 0.35f;                // radians
static const float CLEAN_LANDING = 0.7f;        // the cosine of its angle to the ground
static const float TOPPLED = 0.4f;              // the same, of a body that has fallen over
static const float QUIETEST_BUMP = 1.5f;        // m/s
static const float LATEST_TWIST = 0.6f;         // s before the landing
static const float ROUGH_LANDING_SPEED = 0.75f; // the share that is kept
static const float GOOD_BEND = 35 * DEGREES;    // that a drift must follow to pay in full
static const float LOOP_RESPONSE = 4;           // 1/s

enum {
    FLIGHT_TICKS = 6,     // off the ground for longer is a jump
    AIR_TRICK_TICKS = 48, // and for this long, a trick
    AIR_POINTS_A_TICK = 4,
    TOPPLED_TICKS = 50,
    DRIFT_POINTS_A_TICK = 2,
    SHORTEST_SCORING_DRIFT = 20, // ticks
    LONGEST_SCORING_DRIFT = 240,
};

static bool is_player(const Chassis *chassis)
{
    return chassis->vehicle == &chassis->world->player;
}

/// NULL for a rival, and under rules with no tricks in the air.
static Aerial *aerial_of(const Chassis *chassis)
{
    return is_player(chassis) && chassis->course->rules->has_air_tricks ? &chassis->world->flair.aerial : NULL;
}

static bool in_loop(const Course *course, const Vehicle *vehicle)
{
    return course->track.stations[vehicle->spot.station].flags & STRETCH_LOOP;
}

/// The way up of the ground that it is likely to land on.
static Vec3 landing_up(const Chassis *chassis)
{
    const Motion *motion = chassis->motion;
    if (in_loop(chassis->course, chassis->vehicle))
        return chassis->state->air_ticks < 4 * FLIGHT_TICKS ? motion->ground_normal : AXIS_Y;
    const Track *track = &chassis->course->track;
    TrackSpot spot = chassis->vehicle->spot;
    if (cling_holds(chassis->course, &chassis->vehicle->motion, chassis->vehicle->spot))
        return track_frame_at(track, spot).up;
    float ahead = vec_dot(motion->velocity, track->stations[spot.station].forward) * LANDING_LOOK_AHEAD;
    const Station *station = &track->stations[track_station_at(track, spot.distance + ahead)];
    return (station->flags & STRETCH_FLOOR) && !(station->flags & STRETCH_LOOP) ? station->up : AXIS_Y;
}

void stunts_fly(Chassis *chassis, float steer, float swing, float dive)
{
    Motion *motion = chassis->motion;
    if (motion->stance == STANCE_CRASHED) return;
    Vec3 up = landing_up(chassis);
    Vec3 forward = chassis->forward;
    Aerial *aerial = aerial_of(chassis);
    if (aerial) {
        motion->rotation = aerial_untwisted(aerial, motion->rotation);
        motion->velocity.y -=
            (paced_gravity(chassis->world, chassis->course, chassis->vehicle) - GRAVITY) * chassis->seconds;
        forward = motion_forward(motion);
        if (aerial->twist_way != 0) steer = swing = 0;
    }
    Vec3 nose = vec_unit(vec_flatten(forward, up), forward);
    Vec3 level = vec_flatten(motion->velocity, up);
    float speed = vec_length(level);
    Vec3 travel = speed > 3 && vec_dot(level, nose) > 0 ? vec_scale(level, 1 / speed) : nose;
    Vec3 right = vec_cross(travel, up);
    float bend = steer * chassis->spec->air_steering * share_between(speed, 3, 10) * chassis->seconds;
    motion->velocity = vec_along(motion->velocity, right, bend);

    // Near the ground the nose comes level, so that all four wheels land together.
    float seconds_left =
        (chassis->vehicle->spot.height - chassis->spec->mass_height) / greater(-vec_dot(motion->velocity, up), 2);
    float height = share_between(seconds_left, 0.25f, 0.8f);
    float slope = clamp(vec_dot(motion->velocity, up) / greater(speed, 10), -1, 1);
    float pitch = (ARC_SHARE * slope - DIVE * dive) * height;
    Vec3 wanted_nose = vec_along(vec_along(travel, right, swing), up, pitch);
    Quat error = quat_mul(quat_facing(wanted_nose, up), quat_inverse(motion->rotation));
    float rate = chassis->spec->air_levelling;
    Vec3 wanted_spin = vec_scale(vec(error.x, error.y, error.z), copysignf(rate, error.w));
    motion->spin = vec_lerp(motion->spin, wanted_spin, 2 * rate * chassis->seconds);
    if (aerial) motion->rotation = aerial_twist(chassis->course, aerial, motion->rotation, chassis->seconds);
}

void stunts_read_tricks(Chassis *chassis, Input input)
{
    Aerial *aerial = aerial_of(chassis);
    if (!aerial || chassis->motion->stance != STANCE_AIR) return;
    bool held = input_holds(input, BUTTON_ACTION);
    // A later press is for the landing: a handbrake turn or a drift.
    bool starts = held && !input_holds(chassis->vehicle->last_input, BUTTON_ACTION) &&
                  (aerial->twist.turned || aerial->landing.seconds > LATEST_TWIST);
    float steer = fabsf(input_steer(input)) > 0.5f ? input_steer(input) : 0;
    aerial_hold_twist(aerial, steer != 0 ? TRICK_ROLL : TRICK_SPIN, starts, held, steer);
}

float stunts_loop_turn(const Course *course, const Vehicle *vehicle)
{
    if (!in_loop(course, vehicle)) return 0;
    const Station *station = &course->track.stations[vehicle->spot.station];
    if (vec_dot(motion_forward(&vehicle->motion), station->forward) < 0.5f) return 0;
    float side = clamp(vehicle->spot.side, line_lane_side(station, -0.7f), line_lane_side(station, 0.7f));
    return line_turn_rate(course, vehicle, side, LOOP_RESPONSE);
}

static void report_landing(Chassis *chassis)
{
    const Motion *motion = chassis->motion;
    int ticks = chassis->state->air_ticks;
    bool clean = vec_dot(chassis->up, motion->ground_normal) > CLEAN_LANDING;
    world_emit(chassis->world, (Event){.type = EVENT_LAND,
                                       .detail = clean,
                                       .value = (int)(chassis->fall_speed * 100),
                                       .position = motion->position});
    if (!clean || ticks < AIR_TRICK_TICKS || motion->stance == STANCE_CRASHED) return;
    float seconds = lesser((float)ticks * TICK_SECONDS, 2.5f);
    score_stunt(chassis->world, chassis->course,
                (Stunt){.trick = TRICK_AIR,
                        .points = ticks * AIR_POINTS_A_TICK,
                        .count = ticks,
                        .combo = seconds / 2,
                        .boost = seconds / 2,
                        .power = seconds / 2});
}

/// Follows a flight with tricks to its end.
static void follow_aerial(Chassis *chassis, Aerial *aerial)
{
    Motion *motion = chassis->motion;
    int ticks = chassis->state->air_ticks;
    motion->flipping = aerial->twist_way != 0 && motion->stance == STANCE_AIR;
    if (!motion->grounded && !chassis->hull_grounded) {
        if (ticks < FLIGHT_TICKS) return;
        aerial->landing =
            landing_predict(chassis->world, chassis->course, chassis->vehicle, chassis->spec->mass_height);
        if (aerial->landing.outlook != OUTLOOK_NO_GROUND)
            aerial->landing.outlook = aerial_outlook(aerial, OUTLOOK_CLEAN);
        return;
    }
    if (ticks > FLIGHT_TICKS && motion->stance != STANCE_CRASHED) {
        Vec3 ground = motion->grounded ? motion->ground_normal : aerial->landing.normal;
        Outlook outcome =
            aerial_outlook(aerial, vec_dot(chassis->up, ground) > CLEAN_LANDING ? OUTLOOK_CLEAN : OUTLOOK_ROUGH);
        if (outcome == OUTLOOK_ROUGH) motion->velocity = vec_scale(motion->velocity, ROUGH_LANDING_SPEED);
        if (outcome == OUTLOOK_CRASH)
            player_crash(chassis->world, CRASH_LANDING);
        else
            aerial_land(chassis->world, chassis->course, outcome, ticks, chassis->fall_speed);
    }
    *aerial = (Aerial){0};
    motion->flipping = false;
}

static void report_knocks(Chassis *chassis, float crash_speed)
{
    if (chassis->wall_impact > QUIETEST_BUMP)
        world_emit(
            chassis->world,
            (Event){.type = EVENT_BUMP, .value = (int)(chassis->wall_impact * 100), .position = chassis->wall_point});
    if (chassis->wall_impact > crash_speed) player_crash(chassis->world, CRASH_WALL);
    if (chassis->state->toppled_ticks > TOPPLED_TICKS) player_crash(chassis->world, CRASH_LANDING);
}

void stunts_finish_tick(Chassis *chassis, float crash_speed)
{
    Motion *motion = chassis->motion;
    ChassisState *state = chassis->state;
    if (chassis->up.y > TOPPLED || chassis->touching > 2)
        state->toppled_ticks = 0;
    else if (chassis->hull_grounded)
        state->toppled_ticks++;
    if (is_player(chassis)) {
        if (aerial_of(chassis))
            follow_aerial(chassis, aerial_of(chassis));
        else if (motion->grounded && state->air_ticks > FLIGHT_TICKS)
            report_landing(chassis);
        report_knocks(chassis, crash_speed);
    }
    state->air_ticks = motion->grounded || chassis->hull_grounded ? 0 : state->air_ticks + 1;
    if (motion->stance == STANCE_CRASHED)
        drift_drop(chassis);
    else
        motion->stance = state->air_ticks > FLIGHT_TICKS ? STANCE_AIR
                         : motion->drift_level           ? STANCE_DRIFT
                                                         : STANCE_RIDING;
}

void drift_hold(Chassis *chassis, const float level_times[2])
{
    Motion *motion = chassis->motion;
    int ticks = chassis->state->drift_ticks++;
    int level = motion->drift_level;
    if (is_player(chassis) && !chassis->course->rules->idle_stunts_pay) {
        Flair *flair = &chassis->world->flair;
        float turning =
            chassis->course->track.stations[chassis->vehicle->spot.station].curvature * vec_length(motion->velocity);
        flair->slide_bend += chassis->state->drift_side * turning * TICK_SECONDS;
        if (ticks == 0 || flair->rail_ticks > 0) flair->slide_bend = 0;
    }
    if (level == 3 || (level > 0 && ticks < ticks_of(level_times[level - 1]))) return;
    motion->drift_level++;
    if (is_player(chassis))
        world_emit(chassis->world, (Event){.type = EVENT_DRIFT, .detail = level + 1, .position = motion->position});
}

float drift_worth(const Chassis *chassis)
{
    if (!is_player(chassis) || chassis->course->rules->idle_stunts_pay) return 1;
    const Flair *flair = &chassis->world->flair;
    return lesser(share_between(flair->slide_bend, GOOD_BEND / 4, GOOD_BEND) + (float)flair->slide_bullets / 4, 1);
}

void drift_release(Chassis *chassis, float boost)
{
    int level = chassis->motion->drift_level;
    int ticks = chassis->state->drift_ticks;
    float worth = drift_worth(chassis);
    drift_drop(chassis);
    if (!is_player(chassis)) {
        chassis->motion->boost = greater(chassis->motion->boost, boost);
    } else if (ticks < SHORTEST_SCORING_DRIFT) {
        if (boost > 0) player_boost(chassis->world, boost);
    } else {
        int points = min_int(ticks, LONGEST_SCORING_DRIFT) * DRIFT_POINTS_A_TICK * level;
        if (chassis->course->rules->points_need_risk) points = (int)((float)points * worth);
        float beyond_first = (float)(level - 1);
        score_stunt(chassis->world, chassis->course,
                    (Stunt){.trick = TRICK_DRIFT,
                            .points = points,
                            .count = ticks,
                            .combo = (0.1f + 0.45f * beyond_first) * worth,
                            .boost = boost,
                            .power = 0.75f * beyond_first * worth});
    }
}

void drift_drop(Chassis *chassis)
{
    chassis->motion->drift_level = 0;
    chassis->state->drift_ticks = 0;
    chassis->state->drift_side = 0;
}
