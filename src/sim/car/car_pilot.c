#include "sim/bots/line.h"
#include "sim/bots/routine.h"
#include "sim/car/car.h"
#include "sim/chassis/stunts.h"
#include "sim/flair/pace.h"
#include "sim/race/racecraft.h"

/// The shares of the tyres' grip that it plans on, which leaves some for corrections.
static const float CORNERING_SHARE = 0.92f;
static const float BRAKING_SHARE = 0.8f;
static const float SPINNING = 0.4f;      // the sine of the slip angle
static const float SHARPEST_TURN = 1.2f; // rad/s

static Input drive(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan)
{
    VehicleSpec paced;
    const VehicleSpec *spec = paced_tuning(world, course, vehicle, &paced);
    float speed = vec_length(vehicle->motion.velocity);
    if (plan->pace == 0 && speed < 3) return input_make(0, 0, 0, BUTTON_ACTION);
    Input input;
    if (racecraft_recover(course, vehicle, vehicle->car.gear == GEAR_REVERSE, &input)) return input;

    float wear = lerp(1, spec->car.chassis.worn_grip, chassis_wear(&vehicle->car.chassis));
    float grip = spec->car.tyre_grip * GRAVITY * wear;
    const Abilities abilities = {CORNERING_SHARE * grip, BRAKING_SHARE * grip, SHARPEST_TURN,
                                 spec->top_speed + spec->car.boost_speed};
    Aim aim = racecraft_aim(world, course, vehicle, plan, abilities);

    // The less grip there is, the slower the car answers, and the gentler the corrections must be.
    float response = lerp(1, 2.2f, share_between(vehicle->car.chassis.corners[0].grip.lateral, 0.1f, 0.9f));
    float rate = line_turn_rate(course, vehicle, aim.side, response) - stunts_loop_turn(course, vehicle);
    float steer = rate / greater(car_full_turn_rate(course, vehicle, &spec->car, speed, rate), 0.01f);
    // In a spin, the brakes keep it nearest to the way that it was going.
    float sideways = vec_dot(vehicle->motion.velocity, motion_right(&vehicle->motion));
    if (vehicle->motion.grounded && speed > 5 && fabsf(sideways) > SPINNING * speed) return input_make(0, 1, steer, 0);
    // Steering that asks for more than there is means that it is running wide, and should lift.
    float excess = speed - aim.speed + (speed > 8 ? 2 * share_between(fabsf(steer), 1.2f, 2.5f) : 0);
    input = input_make(0.5f - excess, vehicle->motion.grounded ? 0.6f * (excess - 0.5f) : 0, steer, 0);
    return routine_on_wheels(world, course, vehicle, plan, input);
}

const Pilot car_pilot = {.drive = drive};
