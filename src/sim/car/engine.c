#include "sim/car/engine.h"

static const float FIRST_GEAR_SHARE = 0.25f; // of the top speed
static const float SHIFT_UP_REVS = 0.95f;
static const float SHIFT_DOWN_REVS = 0.78f; // that the gear below would turn at
static const float SHIFTING_DRIVE = 0.55f;  // the share of the drive that is kept during a shift
static const float LIMITER_BAND = 0.5f;     // m/s either side of the top speed, over which the drive fades
static const float ENGINE_BRAKING = 0.08f;  // of the engine's force
static const float HALTED_SPEED = 0.5f;     // m/s
static const float BACKWARD_SPEED = 3;      // m/s
static const float REVS_RATE = 14;          // 1/s
enum { TICKS_BEFORE_REVERSE = 10 };

/// The speed at which a gear reaches the rev limit.
static float gear_speed(const VehicleSpec *spec, int gear)
{
    if (gear == GEAR_REVERSE) return spec->car.reverse_speed;
    if (gear >= spec->car.gears) return spec->top_speed;
    return spec->top_speed * lerp(FIRST_GEAR_SHARE, 1, (float)(gear - 1) / (float)(spec->car.gears - 1));
}

/// The brake, held at a standstill, selects reverse, and the throttle leaves it. Rolling backward after a spin
/// selects it too, so that the throttle then brakes.
static void choose_direction(CarState *car, Input input, float speed)
{
    bool backing = input.brake > 0 && input.throttle == 0 && !input_holds(input, BUTTON_ACTION);
    car->halt_ticks = backing && speed < HALTED_SPEED ? car->halt_ticks + 1 : 0;
    if (car->halt_ticks > TICKS_BEFORE_REVERSE || speed < -BACKWARD_SPEED)
        car->gear = GEAR_REVERSE;
    else if (car->gear == GEAR_REVERSE && (speed > HALTED_SPEED || (input.throttle > 0 && speed > -HALTED_SPEED)))
        car->gear = 1;
}

static void choose_gear(CarState *car, const VehicleSpec *spec, float speed)
{
    car->shift_ticks = max_int(car->shift_ticks - 1, 0);
    if (car->gear == GEAR_REVERSE) return;
    int gear = clamp_int(car->gear, 1, spec->car.gears);
    while (gear < spec->car.gears && speed > SHIFT_UP_REVS * gear_speed(spec, gear)) gear++;
    while (gear > 1 && speed < SHIFT_DOWN_REVS * gear_speed(spec, gear - 1)) gear--;
    if (car->gear > 0 && gear > car->gear) car->shift_ticks = ticks_of(spec->car.shift_time);
    car->gear = gear;
}

/// The gears keep the engine near its best, so its force is flat until its power runs out.
static float full_drive(const CarState *car, const VehicleSpec *spec, float speed)
{
    float limit = car->gear == GEAR_REVERSE ? spec->car.reverse_speed : spec->top_speed;
    float force = lesser(spec->car.engine_force, spec->car.engine_power * 1000 / greater(speed, 1));
    if (car->shift_ticks > 0) force *= SHIFTING_DRIVE;
    return force * share_between(speed, limit + LIMITER_BAND, limit - LIMITER_BAND);
}

Pedals engine_step(Vehicle *vehicle, const VehicleSpec *spec, Input input, float speed)
{
    CarState *car = &vehicle->car;
    Motion *motion = &vehicle->motion;
    choose_direction(car, input, speed);
    if (motion->grounded) choose_gear(car, spec, speed);
    float direction = car->gear == GEAR_REVERSE ? -1 : 1;
    float stop = direction > 0 ? input_brake(input) : input_throttle(input);
    float go = (direction > 0 ? input_throttle(input) : input_brake(input)) * (1 - stop);

    float revs = fabsf(speed) / gear_speed(spec, car->gear);
    // With the wheels in the air, or the clutch slipping, the engine follows the pedal.
    revs = motion->grounded ? greater(revs + 0.15f * go * motion->wheels[2].slip, 0.3f * go) : lerp(0.3f, 1, go);
    motion->revs = lerp(motion->revs, lesser(revs, 1), REVS_RATE * TICK_SECONDS);
    motion->load = car->shift_ticks > 0 ? 0 : go;

    float engine_braking = go > 0 ? 0 : ENGINE_BRAKING * spec->car.engine_force * motion->revs;
    return (Pedals){
        .drive = direction * go * full_drive(car, spec, direction * speed),
        .brake = stop * spec->car.brake_force + engine_braking,
    };
}
