// In the air: flips, levelling out, a little steering, and where it will all end.

#include "sim/bike/ride.h"
#include "sim/things/scene.h"

static const float PITCH_RESPONSE = 13; // 1/s
static const float ALIGN_RATE = 5;      // 1/s at which roll and heading settle
static const float AIR_ASSIST = 1.6f;   // 1/s at which a drift across the track dies away
/// A flip that is let go is finished, not undone, if this many seconds of its spin would carry it past upside down.
static const float MOMENTUM = 0.12f;
/// This close to the ground (s) and to level (radians), the bike levels out even if a lean is still held.
static const float RESCUE_SECONDS = 0.2f;
static const float RESCUE_ANGLE = 70 * DEGREES;
static const float DEFLECTING_RATE = 150 * DEGREES; // rad/s

Outlook bike_judge_landing(const Ride *ride, Vec3 normal)
{
    float facing = vec_dot(motion_up(ride->motion), normal);
    if (facing >= cosine(ride->spec->clean_angle * DEGREES)) return OUTLOOK_CLEAN;
    return facing >= cosine(ride->spec->crash_angle * DEGREES) ? OUTLOOK_ROUGH : OUTLOOK_CRASH;
}

void bike_predict_landing(Ride *ride)
{
    enum { SEGMENTS = 28 };
    const float step = 0.2f; // s
    const Motion *motion = ride->motion;
    Landing *landing = &ride->state->landing;
    *landing = (Landing){
        .point = motion->position, .normal = AXIS_Y, .seconds = SEGMENTS * step, .outlook = OUTLOOK_NO_GROUND};
    // The path of the wheels, not of the frame.
    float clearance = bike_ride_height(ride->spec);
    Vec3 from = vec_along(motion->position, AXIS_Y, -0.7f * clearance);
    Vec3 velocity = motion->velocity;
    for (int i = 0; i < SEGMENTS; i++) {
        Vec3 travel = vec_along(vec_scale(velocity, step), AXIS_Y, -GRAVITY * step * step / 2);
        Sweep sweep = {from, vec_unit(travel, AXIS_X), vec_length(travel), 0, MASK_GROUND};
        Hit hit;
        if (world_cast(ride->world, ride->course, &sweep, &hit)) {
            // There is no landing on a wall.
            if (hit.face.y < 0.3f) return;
            float seconds = ((float)i + hit.distance / greater(sweep.length, 1e-3f)) * step;
            *landing = (Landing){hit.point, hit.face, seconds, bike_judge_landing(ride, hit.face)};
            return;
        }
        from = vec_add(from, travel);
        velocity.y -= GRAVITY * step;
    }
}

static void steer(Ride *ride)
{
    Motion *motion = ride->motion;
    Vec3 level = vec(motion->velocity.x, 0, motion->velocity.z);
    float speed = vec_length(level);
    Station station = track_sample_spot(&ride->course->track, ride->vehicle->spot);
    if (speed < 3 || (station.flags & STRETCH_LOOP)) return;
    Guide guide = bike_guide(&station, level, AXIS_Y, speed);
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
    Vec3 normal = state->air_ticks >= TAKE_OFF_TICKS ? state->landing.normal : motion->ground_normal;
    Vec3 right = motion_right(motion);
    float rate = vec_dot(motion->spin, right);
    Vec3 wobble = vec_along(motion->spin, right, -rate);
    rate = lerp(rate, wanted_pitch_rate(ride, normal, rate), PITCH_RESPONSE * ride->seconds);

    // Swing the axle square to both the landing and the way of travel, without disturbing the pitch about it.
    Vec3 across = vec_cross(motion->velocity, normal);
    Vec3 axle = vec_length(across) > 3 && vec_dot(across, right) > 0 ? across : vec_flatten(right, normal);
    Vec3 swing = vec_scale(vec_cross(right, vec_unit(axle, right)), ALIGN_RATE);
    motion->spin = vec_along(vec_lerp(wobble, swing, 4 * ALIGN_RATE * ride->seconds), right, rate);

    motion->flip += rate * ride->seconds;
    motion->flipping = fabsf(rate) > DEFLECTING_RATE && state->air_lean != 0;
    motion->wheels[FRONT].slip = motion->wheels[REAR].slip = 0;
}
