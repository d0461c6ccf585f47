// The kart: an arcade racer on a chassis. Its four rays probe the ground at front and rear, and their springs align it
// to the slope. Thrust and grip act through its centre of mass, so nothing that the driver does can tip it.

#include "sim/chassis/stunts.h"
#include "sim/flair/pace.h"

static const float FULL_TURN_SPEED = 3;         // m/s from which it turns at its full rate
static const float YAW_RESPONSE = 30;           // 1/s
static const float SWING_SPEED = 115 * DEGREES; // rad/s: a hop is just long enough to reach the drift's angle
static const float WIDEST_SLIDE = 0.45f;        // the sine of the slip at which steering gives up, on poor grip
static const float DRIFT_GRIP = 1.2f;
static const float TRACTION = 22;         // m/s² of thrust that dry asphalt can take
static const float COASTING = 2.5f;       // m/s²
static const float OVERSPEED_DRAG = 1.2f; // 1/s
static const float SURGE_RATE = 60;       // m/s²
static const float RIGHTING = 120;        // 1/s²
static const float STEEPEST_TILT = 0.25f; // the sine of the angle to the ground that it may keep
static const float NO_CRASH_SPEED = 1000; // m/s
enum { SHORTEST_HOP_TICKS = 8, LONGEST_HOP_TICKS = 30, LONGEST_DRIFTING_FLIGHT = 45 };

/// What the driver asks for, which holds through a tick's substeps.
typedef struct {
    const VehicleSpec *spec;
    float brake;
    float turn_rate;  // rad/s to the right, of the thrust's direction
    float swing_rate; // rad/s to the right, of the nose about that
    Grip grip;
} KartControls;

static bool is_hopping(const KartState *kart)
{
    return kart->hop_ticks > 0 && kart->hop_ticks < LONGEST_HOP_TICKS;
}

/// The direction of its thrust, in the plane of the ground.
static Vec3 thrust_direction(const Motion *motion, float swing)
{
    Vec3 direction = quat_rotate(motion->rotation, vec(cosine(swing), 0, -sine(swing)));
    return vec_unit(vec_flatten(direction, motion->ground_normal), direction);
}

/// The engine's pull at a speed, net of what the ground takes. It fades toward a top speed that poor ground lowers.
static float pull(const KartControls *controls, float thrust, float speed)
{
    const KartSpec *spec = &controls->spec->kart;
    const Grip *grip = &controls->grip;
    float direction = copysignf(1, thrust);
    float top = (thrust > 0 ? controls->spec->top_speed : spec->reverse_speed) * sqrtf(grip->longitudinal);
    float share = greater(speed * direction, 0) / top;
    float most = lesser(spec->acceleration * grip->longitudinal, TRACTION * grip->friction);
    float pedal = fabsf(thrust);
    return direction * most * greater(pedal - share * share * share, 0);
}

/// All that slows it, in m/s².
static float resistance(const Chassis *chassis, const KartControls *controls, float speed)
{
    const KartSpec *spec = &controls->spec->kart;
    const KartState *kart = &chassis->vehicle->kart;
    const Grip *grip = &controls->grip;
    float top = controls->spec->top_speed * sqrtf(grip->longitudinal);
    float pace = lesser(fabsf(speed) / top, 1);
    float scrub = chassis->motion->drift_level > 0 ? 0 : spec->turn_scrub * kart->steer * kart->steer * pace;
    float coasting =
        fabsf(kart->thrust) > pace * pace * pace ? 0 : (COASTING + grip->rolling * GRAVITY) * (1 - fabsf(kart->thrust));
    float brakes = lesser(controls->brake * spec->braking * grip->friction,
                          greater(course_braking(chassis->course, grip, spec->braking) - coasting, 0));
    float overspeed = OVERSPEED_DRAG * greater(fabsf(speed) - top, 0);
    // Poor ground takes its share as quickly as ever.
    if (chassis->course->rules->momentum_carries)
        overspeed -=
            (OVERSPEED_DRAG - MOMENTUM_FADE) * greater(fabsf(speed) - greater(top, controls->spec->top_speed), 0);
    return brakes + scrub + coasting + grip->drag * fabsf(speed) + overspeed;
}

/// A boost lends speed at once and takes it back as it decays, so its worth is the same at any pace.
static float lend_speed(Chassis *chassis, const KartSpec *spec, float speed)
{
    KartState *kart = &chassis->vehicle->kart;
    float left = chassis->motion->boost > 0 ? lesser(chassis->motion->boost / kart->boost_span, 1) : 0;
    float lent = lesser(kart->surge, greater(speed, 0));
    kart->surge = approach(lent, spec->boost_speed * kart->boost_strength * sqrtf(left), SURGE_RATE * chassis->seconds);
    return speed + kart->surge - lent;
}

/// Tyres that grip bend its path and keep its speed. Returns the sine of the slip that is left, to the right.
static float move_on_ground(Chassis *chassis, const KartControls *controls)
{
    const KartSpec *spec = &controls->spec->kart;
    KartState *kart = &chassis->vehicle->kart;
    Motion *motion = chassis->motion;
    Vec3 ahead = thrust_direction(motion, kart->swing);
    Vec3 aside = vec_cross(ahead, motion->ground_normal);
    Vec3 velocity = vec_sub(motion->velocity, chassis->state->ground_velocity);
    float speed = vec_dot(velocity, ahead);
    float slide = vec_dot(velocity, aside);

    float hold = spec->cornering * controls->grip.lateral * (motion->drift_level > 0 ? DRIFT_GRIP : 1);
    float new_slide = approach(slide, 0, hold * chassis->seconds);
    float new_speed = speed;
    if (fabsf(speed) > 2 * fabsf(slide))
        new_speed = copysignf(sqrtf(speed * speed + slide * slide - new_slide * new_slide), speed);
    if (!is_hopping(kart)) {
        float own = new_speed - kart->surge;
        new_speed += pull(controls, kart->thrust, own) * chassis->seconds;
        new_speed = approach(new_speed, 0, resistance(chassis, controls, own) * chassis->seconds);
    }
    new_speed = lend_speed(chassis, spec, new_speed);
    motion->velocity = vec_along(vec_along(motion->velocity, ahead, new_speed - speed), aside, new_slide - slide);

    float slip = new_slide / greater(fabsf(new_speed), FULL_TURN_SPEED);
    for (int i = 0; i < MAX_WHEELS; i++) {
        float skid =
            greater(share_between(fabsf(slip), 0.05f, 0.3f), 0.5f * controls->brake * share_between(speed, 1, 4));
        motion->wheels[i].slip = motion->drift_level > 0 ? (i < 2 ? 0.3f : 1) : skid;
        motion->wheels[i].turn += new_speed * chassis->seconds / chassis->spec->wheel_radius;
    }
    return slip * copysignf(1, speed);
}

/// Keeps it square to the ground when only some wheels bear, as on an edge.
static void hold_upright(Chassis *chassis)
{
    Motion *motion = chassis->motion;
    Vec3 error = vec_cross(chassis->up, motion->ground_normal);
    if (chassis->touching == MAX_WHEELS ||
        (!is_hopping(&chassis->vehicle->kart) && chassis->touching > 2 && vec_length(error) < STEEPEST_TILT))
        return;
    Vec3 tumble = vec_flatten(motion->spin, chassis->up);
    Vec3 change = vec_along(vec_scale(error, RIGHTING), tumble, -sqrtf(RIGHTING));
    motion->spin = vec_along(motion->spin, change, chassis->seconds);
}

static void drive(Chassis *chassis, void *context)
{
    const KartControls *controls = context;
    KartState *kart = &chassis->vehicle->kart;
    // It keeps its line through a hop or over a bump, since a moment without steering would feel like a fault.
    bool skimming = is_hopping(kart) || chassis->state->air_ticks < SHORTEST_HOP_TICKS;
    if (chassis->touching == 0 && !skimming) {
        stunts_fly(chassis, kart->steer, kart->swing, controls->brake);
    } else {
        float slip = move_on_ground(chassis, controls);
        float rate = controls->turn_rate;
        if (rate * slip < 0) rate *= share_between(fabsf(slip), WIDEST_SLIDE, WIDEST_SLIDE / 3);
        float yaw = lerp(chassis_yaw_rate(chassis) - kart->swing_rate, rate, YAW_RESPONSE * chassis->seconds);
        chassis_add_yaw(chassis, yaw + controls->swing_rate - chassis_yaw_rate(chassis));
        hold_upright(chassis);
    }
    kart->swing_rate = controls->swing_rate;
    kart->swing += controls->swing_rate * chassis->seconds;
}

static void hop(Chassis *chassis, const KartSpec *spec)
{
    Motion *motion = chassis->motion;
    Vec3 level = vec_flatten(vec_sub(motion->velocity, chassis->state->ground_velocity), motion->ground_normal);
    motion->velocity =
        vec_along(vec_along(motion->velocity, level, -spec->hop_cost), motion->ground_normal, spec->hop_speed);
    chassis->vehicle->kart.hop_ticks = 1;
    if (chassis->vehicle == &chassis->world->player)
        world_emit(chassis->world, (Event){.type = EVENT_JUMP, .position = motion->position});
}

static void release(Chassis *chassis, const KartSpec *spec)
{
    KartState *kart = &chassis->vehicle->kart;
    int level = chassis->motion->drift_level;
    float seconds = spec->boost_times[level - 1] * drift_worth(chassis);
    if (seconds > chassis->motion->boost) {
        kart->boost_span = seconds;
        kart->boost_strength = spec->boost_strengths[level - 1];
    }
    drift_release(chassis, seconds);
}

/// Runs once the kart has moved, so that a drift begins on the very tick of the landing.
static void judge_drift(Chassis *chassis, const KartSpec *spec, Input input)
{
    Motion *motion = chassis->motion;
    KartState *kart = &chassis->vehicle->kart;
    bool held = input_holds(input, BUTTON_ACTION);
    Vec3 velocity = vec_sub(motion->velocity, chassis->state->ground_velocity);
    bool fast = vec_dot(velocity, thrust_direction(motion, kart->swing)) > spec->drift_speed;
    bool landed = motion->grounded && (kart->hop_ticks == 0 || kart->hop_ticks > SHORTEST_HOP_TICKS);
    if (landed) kart->hop_ticks = 0;
    if (kart->hop_ticks > 0) kart->hop_ticks++;

    if (motion->drift_level == 0 && landed && kart->primed && held && fast && input.steer != 0)
        chassis->state->drift_side = copysignf(1, input_steer(input));
    kart->primed = held && (kart->hop_ticks > 0 || chassis->state->air_ticks > SHORTEST_HOP_TICKS) && !landed;
    if (chassis->state->drift_side == 0) return;
    if (!fast)
        drift_drop(chassis);
    else if (!held)
        release(chassis, spec);
    else if (chassis->state->air_ticks < LONGEST_DRIFTING_FLIGHT)
        drift_hold(chassis, spec->level_times);
}

static void steer_kart(Vehicle *vehicle, const Course *course, KartControls *controls, Input input, float speed)
{
    const KartSpec *spec = &controls->spec->kart;
    KartState *kart = &vehicle->kart;
    kart->steer = approach(kart->steer, input_steer(input), spec->steer_speed * TICK_SECONDS);
    float side = kart->chassis.drift_side;
    float rate = side != 0 ? side * spec->drift_yaw + kart->steer * spec->drift_steer
                           : kart->steer * spec->turn_rate * clamp(speed / FULL_TURN_SPEED, -1, 1);
    controls->turn_rate = rate * DEGREES + stunts_loop_turn(course, vehicle);

    // The nose swings in during the hop, so that the drift itself turns at an even rate from its first tick.
    if (side == 0 && kart->primed && input.steer != 0 && speed > spec->drift_speed)
        side = copysignf(1, input_steer(input));
    float swing_left = side * spec->drift_angle * DEGREES - kart->swing;
    controls->swing_rate = clamp(swing_left / TICK_SECONDS, -SWING_SPEED, SWING_SPEED);
    vehicle->motion.steer = kart->steer - kart->swing / (spec->drift_angle * DEGREES);
    vehicle->motion.steer = clamp(vehicle->motion.steer, -1, 1);
}

/// The brake stops it, and then drives it backward.
static void work_pedals(Vehicle *vehicle, KartControls *controls, Input input, float speed)
{
    KartState *kart = &vehicle->kart;
    Motion *motion = &vehicle->motion;
    float wanted = input_throttle(input) * (1 - input_brake(input)) - (input.throttle > 0 ? 0 : input_brake(input));
    bool opposed = wanted * speed < 0 && fabsf(speed) > 0.5f;
    controls->brake = opposed ? fabsf(wanted) : input.throttle > 0 ? input_brake(input) : 0;
    kart->thrust =
        approach(kart->thrust, opposed && wanted < 0 ? 0 : wanted, controls->spec->kart.thrust_ramp * TICK_SECONDS);
    motion->load = fabsf(kart->thrust);
    float revs = 0.15f * motion->load + 0.7f * fabsf(speed) / controls->spec->top_speed;
    if (!motion->grounded || motion->drift_level > 0) revs += 0.1f * motion->load;
    motion->revs = approach(motion->revs, lesser(revs, 1), 3 * TICK_SECONDS);
}

static void step(World *world, const Course *course, Vehicle *vehicle, Input input)
{
    Motion *motion = &vehicle->motion;
    KartState *kart = &vehicle->kart;
    VehicleSpec paced;
    const VehicleSpec *tuning = paced_tuning(world, course, vehicle, &paced);
    const KartSpec *spec = &tuning->kart;
    KartControls controls = {.spec = tuning, .grip = chassis_grip(&kart->chassis, &spec->chassis)};
    Chassis chassis = {.world = world,
                       .course = course,
                       .vehicle = vehicle,
                       .motion = motion,
                       .state = &kart->chassis,
                       .spec = &spec->chassis,
                       .never_tips = true,
                       .drive = drive,
                       .controls = &controls};

    // A boost from anything but a drift has the base strength.
    if (motion->boost <= 0) kart->boost_span = 0;
    if (motion->boost > kart->boost_span) {
        kart->boost_span = motion->boost;
        kart->boost_strength = 1;
    }
    float speed =
        vec_dot(vec_sub(motion->velocity, kart->chassis.ground_velocity), thrust_direction(motion, kart->swing));
    bool pressed = input_holds(input, BUTTON_ACTION) && !input_holds(vehicle->last_input, BUTTON_ACTION);
    if (pressed && motion->grounded && kart->hop_ticks == 0) hop(&chassis, spec);
    work_pedals(vehicle, &controls, input, speed);
    steer_kart(vehicle, course, &controls, input, speed);

    stunts_read_tricks(&chassis, input);
    chassis_step(&chassis);
    judge_drift(&chassis, spec, input);
    stunts_finish_tick(&chassis, NO_CRASH_SPEED);
}

static void place(Vehicle *vehicle, const Course *course)
{
    chassis_place(vehicle, course, &vehicle->kart.chassis, &vehicle_tuning(vehicle, course)->kart.chassis);
}

const Mover kart_mover = {.place = place, .step = step, .target_height = 0.35f, .target_radius = 0.6f, .reach = 1.5f};
