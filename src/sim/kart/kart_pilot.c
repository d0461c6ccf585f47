#include "sim/bots/line.h"
#include "sim/bots/routine.h"
#include "sim/chassis/stunts.h"
#include "sim/flair/pace.h"
#include "sim/race/racecraft.h"

/// The shares of what the kart can do that it plans on, which leaves some for corrections.
static const float CORNERING_SHARE = 0.8f;
static const float BRAKING_SHARE = 0.7f;
static const float TURNING_SHARE = 0.9f;
static const float RESPONSE = 3;           // 1/s
static const float HOP_TIME = 0.35f;       // s
static const float RELEASE_LEAD = 0.15f;   // s
static const float WIDEST_CORRECTION = 25; // degrees/s away from a curve, with which it still starts a drift
static const float ASTRAY = 0.6f;          // the sine of its angle to the track
static const float SLOWEST_DRIFT = 9;      // m/s
static const float GENTLEST_DRIFT = 1.7f;  // a curve must turn this many times as fast as the widest drift

/// The rate at which the track turns between two moments ahead, in rad/s to the right.
static float turn_ahead(const Course *course, const Vehicle *vehicle, float speed, float from, float to)
{
    return speed * racecraft_curvature(course, vehicle, speed * from, speed * to);
}

/// The side of a curve that begins as a hop would land and lasts until level 2, or 0 if there is none.
static float curve_to_drift(const Course *course, const Vehicle *vehicle, const KartSpec *spec, float speed)
{
    float least = GENTLEST_DRIFT * greater(spec->drift_yaw - spec->drift_steer, 10) * DEGREES;
    float first = turn_ahead(course, vehicle, speed, HOP_TIME - 0.1f, HOP_TIME + 0.1f);
    float last =
        turn_ahead(course, vehicle, speed, HOP_TIME + spec->level_times[0] - 0.2f, HOP_TIME + spec->level_times[0]);
    return first * last > 0 && lesser(fabsf(first), fabsf(last)) > least ? copysignf(1, first) : 0;
}

static Input drive(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan)
{
    VehicleSpec paced;
    const VehicleSpec *vehicle_spec = paced_tuning(world, course, vehicle, &paced);
    const KartSpec *spec = &vehicle_spec->kart;
    const KartState *kart = &vehicle->kart;
    float speed = vec_length(vehicle->motion.velocity);
    if (plan->pace == 0 && speed < 3) return (Input){0};
    Input input;
    if (racecraft_recover(course, vehicle, kart->thrust < -0.5f, &input)) return input;

    // A drift must be steered from the very tick that it begins, which only the boldest can do.
    bool drifts = plan->stunts >= BOLDEST;
    float tightest = drifts ? greater(spec->drift_yaw + spec->drift_steer, spec->turn_rate) : spec->turn_rate;
    const Abilities abilities = {CORNERING_SHARE * spec->cornering, BRAKING_SHARE * spec->braking,
                                 TURNING_SHARE * tightest * DEGREES, vehicle_spec->top_speed + 2 * spec->boost_speed};
    Aim aim = racecraft_aim(world, course, vehicle, plan, abilities);
    float wanted = (line_turn_rate(course, vehicle, aim.side, RESPONSE) - stunts_loop_turn(course, vehicle)) / DEGREES;
    float steer = wanted / spec->turn_rate;
    bool action = false;

    float side = kart->chassis.drift_side;
    if (side != 0) {
        steer = (wanted - side * spec->drift_yaw) / greater(spec->drift_steer, 1);
        // It lets go just before the curve ends, or if even the widest drift is carrying it well inside.
        action = side * turn_ahead(course, vehicle, speed, RELEASE_LEAD, RELEASE_LEAD + 0.1f) > 0 && side * steer > -2;
    } else if (kart->primed && kart->hop_ticks > 0) {
        side = copysignf(1, turn_ahead(course, vehicle, speed, 0, 2 * HOP_TIME));
        steer = side * greater(side * steer, 0.05f);
        action = true;
    } else if (drifts && speed > SLOWEST_DRIFT && vehicle->motion.grounded) {
        side = curve_to_drift(course, vehicle, spec, speed);
        float correction = wanted - turn_ahead(course, vehicle, speed, 0.1f, 0.2f) / DEGREES;
        action = side != 0 && side * correction > -WIDEST_CORRECTION && side * wanted > -WIDEST_CORRECTION / 2 &&
                 !input_holds(vehicle->last_input, BUTTON_ACTION);
    }
    // Pointing far off its line, as after a knock, it must slow down to turn in time.
    float astray = vec_dot(motion_forward(&vehicle->motion), course->track.stations[vehicle->spot.station].right);
    if (fabsf(astray) > ASTRAY && fabsf(kart->swing) < DEGREES) aim.speed = lesser(aim.speed, SLOWEST_DRIFT / 2);
    float excess = speed - aim.speed;
    input =
        input_make(1 - excess, vehicle->motion.grounded ? 0.4f * (excess - 1) : 0, steer, action ? BUTTON_ACTION : 0);
    return routine_on_wheels(world, course, vehicle, plan, input);
}

const Pilot kart_pilot = {.drive = drive};
