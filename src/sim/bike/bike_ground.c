// On the ground: the engine, brakes, tyres, steering and balance.

#include "sim/bike/ride.h"
#include "sim/course/cuts.h"
#include "sim/flair/pace.h"

static const float AIR_DRAG = 0.0012f; // 1/m
static const float ROLLING_SCALE = 3;  // two thin tyres dig in further than a car's four
static const float ASPHALT_ROLLING = 0.015f;
static const float OVERSPEED_DRAG = 0.35f; // 1/s, on the speed above the top speed
static const float TRACTION = 18;          // m/s² that the tyres pass on asphalt
static const float STOPPIE_BRAKING = 0.55f;
static const float BALANCING_TURN = 0.55f; // of the usual rate, on one wheel
static const float YAW_RESPONSE = 22;      // 1/s
static const float SLIDE_RESPONSE = 25;    // 1/s at which the tyres take up a sideways slide
static const float PARKING_SPEED = 0.4f;   // m/s
static const float RELEASED_ASSIST = 0.6f; // added to the track's pull, as a share of it
/// A loop slides sideways faster than anyone could steer it, so it guides the bike this firmly (1/s).
static const float LOOP_ASSIST = 14;

/// The ground's own axes, heading where the bike does.
typedef struct {
    Vec3 forward, up, right;
} GroundAxes;

static GroundAxes ground_axes(const Motion *motion)
{
    Vec3 up = motion->ground_normal;
    Vec3 forward = vec_unit(vec_cross(up, motion_right(motion)), motion_forward(motion));
    return (GroundAxes){forward, up, vec_cross(forward, up)};
}

Guide bike_guide(const Station *station, Vec3 direction, Vec3 up, float speed)
{
    // No help on a wide pad, at walking pace, or for a rider who is plainly turning round.
    float angle = -vec_angle_about(direction, station->forward, up);
    float strength = share_between(station->width, 40, 24) * share_between(speed, 5, 12) *
                     share_between(fabsf(angle), 65 * DEGREES, 40 * DEGREES);
    return (Guide){strength, angle};
}

/// m/s², toward the side given by `hand`. A bank that leans that way adds to it.
static float cornering(const BikeSpec *spec, const Grip *grip, const GroundAxes *axes, float hand)
{
    return spec->cornering * grip->lateral * (1 + 1.2f * greater(-axes->right.y * hand, 0));
}

Steering bike_steering(const Course *course, const BikeSpec *spec, const Vehicle *vehicle)
{
    const Motion *motion = &vehicle->motion;
    GroundAxes axes = ground_axes(motion);
    float speed = fabsf(vec_dot(motion->velocity, axes.forward));
    // With the throttle open it can be turned even against a wall.
    float rolling = greater(share_between(speed, 0, 5), 0.6f * motion->load);
    float grip_limit = cornering(spec, &vehicle->bike.grip, &axes, copysignf(1, motion->steer)) / greater(speed, 1);
    float full = lesser(spec->turn_rate * DEGREES * rolling, grip_limit);
    if (motion->stance == STANCE_WHEELIE || motion->stance == STANCE_STOPPIE) full *= BALANCING_TURN;

    // Steering works against a gentle pull along the track. A tap then changes lane and straightens out by itself,
    // where it would otherwise need a second tap, exactly as long, the other way.
    Station station = track_frame_at(&course->track, vehicle->spot);
    // A floor that slews takes the bike sideways, so there the pull acts on the way that it travels.
    Guide guide =
        bike_guide(&station, station.flags & STRETCH_CARRIED ? motion->velocity : axes.forward, axes.up, speed);
    guide.strength *= cuts_guidance(course, vehicle->spot);
    if (station.flags & STRETCH_LOOP) return (Steering){2 * full, guide.strength * guide.angle * LOOP_ASSIST};
    // On a straight the pull is firmer once the bars are let go, so that a dodge ends where it was meant to. In a bend
    // that would do the rider's steering for them.
    float firmness =
        1 +
        (station.curvature == 0 && !(station.flags & STRETCH_FORK) ? RELEASED_ASSIST * (1 - fabsf(motion->steer)) : 0);
    return (Steering){full, clamp(guide.strength * guide.angle * spec->track_assist * firmness, -full, full)};
}

static float engine_acceleration(const Ride *ride, float speed)
{
    const BikeSpec *spec = ride->spec;
    const Grip *grip = &ride->state->grip;
    float top = ride->vehicle_spec->top_speed;
    float share = greater(speed, 0) / top;
    float throttle = ride->input.brake > 0 ? 0 : input_throttle(ride->input);
    // At the top speed the engine gives just what air and asphalt take.
    float at_top = AIR_DRAG * top * top + ASPHALT_ROLLING * ROLLING_SCALE * GRAVITY;
    float drive = spec->acceleration * grip->longitudinal * (throttle - share * share) + at_top * throttle * share;
    // Above it, the engine goes on doing so, which leaves the extra speed only its own fading.
    if (ride->course->rules->momentum_carries && speed > top)
        drive = throttle * (at_top + AIR_DRAG * (speed * speed - top * top));
    drive = clamp(drive, 0, TRACTION * grip->friction);
    if (ride->motion->boost > 0 && ride->input.brake == 0)
        drive += spec->boost_thrust * share_between(speed, top + spec->boost_speed + 0.5f, top + spec->boost_speed - 2);
    if (ride->course->track.stations[ride->vehicle->spot.station].flags & STRETCH_CLINGS) return drive;
    // It can't drive up a wall: a loop is cleared on the speed that is brought to it.
    return drive * share_between(ride->support.normal.y, 0.25f, 0.7f);
}

static float resistance(const Ride *ride, float speed)
{
    const Grip *grip = &ride->state->grip;
    float brakes = lesser(ride->spec->braking * input_brake(ride->input), TRACTION * grip->friction);
    if (ride->balancing > 0) brakes *= STOPPIE_BRAKING;
    // At a standstill the rider puts a foot down.
    if (speed < PARKING_SPEED && ride->input.throttle == 0) brakes = greater(brakes, GRAVITY * 0.6f);
    brakes = lesser(brakes,
                    course_braking(ride->course, grip, ride->spec->braking) - grip->rolling * ROLLING_SCALE * GRAVITY);
    brakes = greater(brakes, 0);
    float excess = ride->motion->boost > 0 ? 0 : greater(speed - ride->vehicle_spec->top_speed, 0);
    float fade = ride->course->rules->momentum_carries ? MOMENTUM_FADE : OVERSPEED_DRAG;
    return brakes + grip->rolling * ROLLING_SCALE * GRAVITY * share_between(speed, 0, 3) + grip->drag * speed +
           AIR_DRAG * speed * speed + fade * excess;
}

static void roll(Ride *ride, const GroundAxes *axes)
{
    Motion *motion = ride->motion;
    const Grip *grip = &ride->state->grip;
    Vec3 relative = vec_sub(motion->velocity, ride->support.velocity);
    float along = vec_dot(relative, axes->forward);
    float across = vec_dot(relative, axes->right);

    bool in_loop = ride->course->track.stations[ride->vehicle->spot.station].flags & STRETCH_LOOP;
    float hold = cornering(ride->spec, grip, axes, -copysignf(1, across)) * (in_loop ? 4 : 1.2f) * ride->seconds;
    float wanted = fabsf(along) < 3 ? fabsf(across) : fabsf(across) * SLIDE_RESPONSE * ride->seconds;
    float new_across = approach(across, 0, lesser(wanted, hold));
    // While the tyres grip they turn the bike's travel, and take nothing from its speed.
    float new_along = along;
    if (fabsf(across) < 0.25f * fabsf(along))
        new_along = copysignf(sqrtf(along * along + across * across - new_across * new_across), along);

    float drive = engine_acceleration(ride, new_along);
    new_along = approach(new_along + drive * ride->seconds, 0, resistance(ride, fabsf(new_along)) * ride->seconds);
    motion->velocity =
        vec_along(vec_along(motion->velocity, axes->forward, new_along - along), axes->right, new_across - across);

    float slide = share_between(fabsf(across), 1.5f, 5);
    float lock = input_brake(ride->input) * share_between(fabsf(along), 2, 10);
    float wheelspin = share_between(drive / (TRACTION * grip->friction), 0.6f, 1) * share_between(along, 22, 8);
    motion->wheels[FRONT].slip = slide;
    motion->wheels[REAR].slip = greater(slide, greater(0.8f * lock, 0.8f * wheelspin));
}

/// The change in a rate of turn (rad/s) by which the rider closes an error in angle.
static float balance(const Ride *ride, float error, float rate)
{
    return (ride->spec->upright_gain * error - ride->spec->upright_damping * rate) * ride->seconds;
}

static void turn(Ride *ride, const GroundAxes *axes)
{
    Motion *motion = ride->motion;
    const BikeSpec *spec = ride->spec;
    Vec3 up = motion_up(motion);
    float roll_rate = vec_dot(motion->spin, axes->forward);
    float yaw_rate = vec_dot(motion->spin, axes->up);
    float pitch_rate = vec_dot(motion->spin, axes->right);

    roll_rate += balance(ride, vec_angle_about(motion_right(motion), axes->right, axes->forward), roll_rate);

    Steering steering = bike_steering(ride->course, spec, ride->vehicle);
    float limit = greater(steering.full, fabsf(steering.assist));
    float rightward = clamp(motion->steer * steering.full + steering.assist, -limit, limit);
    yaw_rate = lerp(yaw_rate, -rightward, YAW_RESPONSE * ride->seconds);

    // With both wheels down and no lean, the springs alone set the pitch.
    if (ride->balancing != 0 || !ride->support.wheel[FRONT] || !ride->support.wheel[REAR]) {
        float target = ride->balancing < 0 ? spec->wheelie_angle : -spec->stoppie_angle * (float)ride->balancing;
        if (ride->balancing < 0 && ride->course->rules->wheelies_topple) target = ride->world->flair.balance / DEGREES;
        pitch_rate += balance(ride, target * DEGREES - vec_angle_about(axes->up, up, axes->right), pitch_rate);
    }
    motion->spin =
        vec_along(vec_along(vec_scale(axes->forward, roll_rate), axes->up, yaw_rate), axes->right, pitch_rate);
}

void bike_drive(Ride *ride)
{
    ride->motion->ground_normal = ride->support.normal;
    GroundAxes axes = ground_axes(ride->motion);
    roll(ride, &axes);
    turn(ride, &axes);
}
