// In the air: flips, levelling out, a little steering, and where it will all end.

#include "sim/bike/ride.h"
#include "sim/course/cuts.h"
#include "sim/flair/aerial.h"

static const float ALIGN_RATE = 5;    // 1/s at which roll and heading settle
static const float AIR_ASSIST = 1.6f; // 1/s at which a drift across the track dies away
/// A flip that is let go is finished, not undone, if this many seconds of its spin would carry it past upside down.
static const float MOMENTUM = 0.12f;
static const float DEFLECTING_RATE = 150 * DEGREES; // rad/s
/// Where the landing is a bet, one is rough and no crash for this many degrees more.
static const float BET_LEEWAY = 10;

Outlook bike_judge_landing(const Ride *ride, Vec3 normal)
{
    float facing = vec_dot(motion_up(ride->motion), normal);
    float crash_angle = ride->spec->crash_angle + (ride->course->landing_is_a_bet ? BET_LEEWAY : 0);
    Outlook outlook = facing >= cosine(ride->spec->clean_angle * DEGREES) ? OUTLOOK_CLEAN
                      : facing >= cosine(crash_angle * DEGREES)           ? OUTLOOK_ROUGH
                                                                          : OUTLOOK_CRASH;
    return ride->aerial ? aerial_outlook(ride->aerial, outlook) : outlook;
}

void bike_predict_landing(Ride *ride)
{
    Landing *landing = &ride->state->landing;
    // The path of the wheels, not of the frame.
    *landing = landing_predict(ride->world, ride->course, ride->vehicle, 0.7f * bike_ride_height(ride->spec));
    if (landing->outlook != OUTLOOK_NO_GROUND) landing->outlook = bike_judge_landing(ride, landing->normal);
    if (ride->aerial) ride->aerial->landing = *landing;
}

static void steer(Ride *ride)
{
    Motion *motion = ride->motion;
    Vec3 level = vec(motion->velocity.x, 0, motion->velocity.z);
    float speed = vec_length(level);
    Station station = track_frame_at(&ride->course->track, ride->vehicle->spot);
    if (speed < 3 || (station.flags & STRETCH_LOOP)) return;
    Guide guide = bike_guide(&station, level, AXIS_Y, speed);
    guide.strength *= cuts_guidance(ride->course, ride->vehicle->spot);
    float most = ride->spec->air_steering;
    float assist = clamp(guide.strength * guide.angle * speed * AIR_ASSIST, -most, most);
    float rightward = clamp(motion->steer * most + assist, -most, most) / speed;
    if (rightward != 0)
        motion->velocity = quat_rotate(quat_about(AXIS_Y, -rightward * ride->seconds), motion->velocity);
}

/// The pitch, in radians nose-up, that is still to turn before the bike is level with its landing.
static float pitch_to_level(const Ride *ride, Vec3 normal, float rate)
{
    const Motion *motion = ride->motion;
    float nearest = vec_angle_about(motion_up(motion), normal, motion_right(motion));
    if (ride->course->landing_is_a_bet && ride->aerial->pitch.turned) return nearest;
    if (ride->state->reversals < 2) return wrap_angle(nearest - rate * MOMENTUM) + rate * MOMENTUM;
    // A rider who only rocks to and fro is brought back, never carried on round.
    bool onward = nearest * motion->flip > 0 && fabsf(wrap_angle(motion->flip)) > 60 * DEGREES;
    return onward ? nearest - copysignf(TAU, nearest) : nearest;
}

static float wanted_pitch_rate(const Ride *ride, Vec3 normal, float rate)
{
    const BikeSpec *spec = ride->spec;
    const Landing *landing = &ride->state->landing;
    float error = pitch_to_level(ride, normal, rate);
    bool in_flight = ride->state->air_ticks >= TAKE_OFF_TICKS;
    Aerial *aerial = ride->aerial;
    if (aerial && in_flight) {
        bool is_lost = landing->outlook == OUTLOOK_NO_GROUND && ride->motion->velocity.y < 0;
        aerial->pitch.levelling |= aerial->twist_way != 0 || is_lost;
        AirTurn turn = {-(float)ride->lean * spec->flip_rate * DEGREES, rate, error, spec->level_rate * DEGREES};
        return aerial_turn(ride->course, aerial, &aerial->pitch, turn);
    }
    bool rescued = landing->seconds < RESCUE_SECONDS && fabsf(error) < RESCUE_ANGLE;
    if (ride->lean != 0 && in_flight && !rescued) return -(float)ride->lean * spec->flip_rate * DEGREES;
    if (!in_flight) return 0;
    // After a flip it snaps level. On a plain jump it takes the whole flight over it, and so follows its arc.
    float gain = ride->state->air_lean != 0 ? 6 : clamp(2 / greater(landing->seconds, 0.1f), 0.8f, 6);
    return clamp(error * gain, -spec->level_rate * DEGREES, spec->level_rate * DEGREES);
}

void bike_fly(Ride *ride)
{
    Motion *motion = ride->motion;
    const BikeState *state = ride->state;
    steer(ride);
    if (ride->aerial) motion->rotation = aerial_untwisted(ride->aerial, motion->rotation);
    Vec3 normal = state->air_ticks >= TAKE_OFF_TICKS ? state->landing.normal : motion->ground_normal;
    Vec3 right = motion_right(motion);
    float rate = vec_dot(motion->spin, right);
    Vec3 wobble = vec_along(motion->spin, right, -rate);
    rate = lerp(rate, wanted_pitch_rate(ride, normal, rate), AIR_RESPONSE * ride->seconds);

    // Swing the axle square to both the landing and the way of travel, without disturbing the pitch about it.
    Vec3 across = vec_cross(motion->velocity, normal);
    Vec3 axle = vec_length(across) > 3 && vec_dot(across, right) > 0 ? across : vec_flatten(right, normal);
    Vec3 swing = vec_scale(vec_cross(right, vec_unit(axle, right)), ALIGN_RATE);
    motion->spin = vec_along(vec_lerp(wobble, swing, 4 * ALIGN_RATE * ride->seconds), right, rate);

    motion->flip += rate * ride->seconds;
    motion->flipping = fabsf(rate) > DEFLECTING_RATE && state->air_lean != 0;
    if (ride->aerial) {
        motion->rotation = aerial_twist(ride->course, ride->aerial, motion->rotation, ride->seconds);
        motion->flipping |= fabsf(ride->aerial->twist_rate) > DEFLECTING_RATE;
    }
    motion->wheels[FRONT].slip = motion->wheels[REAR].slip = 0;
}
