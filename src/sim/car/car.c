// The car: steering, the handbrake, and the tyres' forces on a chassis.

#include "sim/car/car.h"

#include "sim/car/engine.h"
#include "sim/car/tyre.h"
#include "sim/chassis/stunts.h"
#include "sim/cling.h"
#include "sim/flair/pace.h"

static const float CENTRING = 1.6f;        // the wheel comes back this much faster than it turns
static const float YAW_CORRECTION = 0.22f; // radians of steering for each rad/s that the turn is short
static const float LOOSE_HANDS = 0.4f;     // of that correction
static const float REVERSING_SHARE = 0.5f; // of the grip
static const float PRESSING_RATE = 12;     // 1/s at which the driver feels the weight on the tyres change
static const float MOST_PRESSING = 2;      // times its weight that steering makes use of
static const float ROLL_CENTRE = 0.3f;     // the tyres push this far up toward the centre of mass
static const float STOPPING_SHARE = 0.18f; // of the mass that one tyre may stop in a substep, or four would overshoot

/// The share of a tyre's grip that braking or drive keeps in a corner. The rear keeps less, so it stays behind.
static const float FRONT_BRAKING_SHARE = 0.75f;
static const float REAR_BRAKING_SHARE = 0.45f;
static const float DRIVING_SHARE = 0.42f;

static const float SLIDE_RATE = 5;     // 1/s at which the handbrake loosens the rear, and grip returns
static const float SLIDE_RESPONSE = 4; // 1/s at which a slide is drawn to its angle
static const float CATCH_RATE = 10;    // 1/s at which the yaw follows that
static const float PARKING_SPEED = 1;  // m/s under which the handbrake holds all four wheels
static const float DRIFT_SPEED = 8;    // m/s
static const float DRIFT_ANGLE = 12 * DEGREES;
static const float DRIFT_LEVEL_TIMES[2] = {0.7f, 1.4f};
static const float DRIFT_BOOSTS[3] = {0, 0.6f, 1.1f}; // s

/// What the driver asks for, which holds through a tick's substeps.
typedef struct {
    const CarSpec *spec;
    float top_speed;
    Pedals pedals;
    float speed; // m/s over the ground, which may be moving
    float throttle, brake;
    bool handbrake;
    float wheel_sine, wheel_cosine; // of the front wheels' angle to the right
    float ackermann;                // turns the inner wheel further, so that neither scrubs in a slow, tight turn
    float slip_angle;               // radians by which the nose points to the right of its travel
    float loop_turn;                // rad/s
    float tilt;                     // see side_tilt
    Grip grip;
} CarControls;

/// The share of gravity that pulls the car to its left. A deck that holds it leaves none.
static float side_tilt(const Course *course, const Vehicle *vehicle)
{
    bool is_held = course->rules->decks_keep_lanes && cling_holds(course, &vehicle->motion, vehicle->spot);
    return is_held ? 0 : motion_right(&vehicle->motion).y;
}

/// A bank or a dip presses the tyres down harder, and gravity helps a turn that runs downhill.
static float full_turn_rate(const Vehicle *vehicle, const CarSpec *spec, float lateral, float tilt, float speed,
                            float way)
{
    float tightest = spec->steering_lock * DEGREES / spec->chassis.wheelbase;
    float downhill = greater(-tilt * copysignf(1, way), 0);
    float hold = spec->tyre_grip * lateral * clamp(vehicle->car.pressing, 1, MOST_PRESSING) + downhill;
    return lesser(speed * tightest, hold * GRAVITY / greater(speed, 1));
}

float car_full_turn_rate(const Course *course, const Vehicle *vehicle, const CarSpec *spec, float speed, float way)
{
    return full_turn_rate(vehicle, spec, chassis_grip(&vehicle->car.chassis, &spec->chassis).lateral,
                          side_tilt(course, vehicle), speed, way);
}

/// The front wheels' angle. Steering asks for a share of the grip, so a key held at 45 m/s is as safe as at 10. The
/// wheels are set by the way that the front axle really travels, which steers into a slide as their castor would.
static float wheel_angle(const Vehicle *vehicle, const CarControls *controls, Vec3 local_velocity, float yaw_rate)
{
    const CarSpec *spec = controls->spec;
    float steer = vehicle->car.steer;
    float speed = local_velocity.x;
    float lock = spec->steering_lock * DEGREES;
    float moving = share_between(speed, 3, 7);
    if (speed < 0) {
        // Steering from behind is unstable, so reverse keeps well within the grip.
        float widest = REVERSING_SHARE * spec->tyre_grip * controls->grip.lateral * GRAVITY * spec->chassis.wheelbase;
        return steer * lesser(lock, widest / greater(speed * speed, 0.1f));
    }
    if (moving == 0) return steer * lock;

    float peak = spec->peak_slip * DEGREES;
    float wanted_rate = steer * full_turn_rate(vehicle, spec, controls->grip.lateral, controls->tilt, speed, steer) +
                        controls->loop_turn;
    float travel = arctangent(local_velocity.z + yaw_rate * spec->chassis.wheelbase / 2, speed);
    float needed = wanted_rate * speed / GRAVITY + controls->tilt; // g
    float hold = spec->tyre_grip * controls->grip.lateral * greater(vehicle->car.pressing, 1);
    // The inverse of the tyre's curve gives the slip that yields this share of its grip.
    float slip = copysignf(peak * (1 - sqrtf(1 - lesser(fabsf(needed) / greater(hold, 0.01f), 1))), needed);
    float correction = YAW_CORRECTION * (wanted_rate - yaw_rate) / greater(controls->grip.lateral, 0.2f);
    // Braking with the wheel let go, the car is left to pull as uneven grip has it.
    float firmness = (1 - vehicle->car.slide) * lerp(1, LOOSE_HANDS, controls->brake * (1 - fabsf(steer)));
    float angle = travel + clamp(slip + correction * firmness, -1.1f * peak, 1.1f * peak);
    return lerp(steer * lock, clamp(angle, -1.3f * lock, 1.3f * lock), moving);
}

static TyreInput tyre_input(const Chassis *chassis, const CarControls *controls, int wheel, float load_share)
{
    const CarSpec *spec = controls->spec;
    const Corner *corner = &chassis->state->corners[wheel];
    float load = chassis->contacts[wheel].load;
    float grip = load * spec->tyre_grip * chassis_wear_share(chassis->spec, corner);
    bool front = wheel < 2;
    bool braking = controls->brake > 0;
    // Four-wheel drive with locking differentials: each wheel drives and brakes by the weight that it carries.
    TyreInput tyre = {
        .most_along = grip * corner->grip.friction,
        .most_across = grip * corner->grip.lateral,
        .drive = controls->pedals.drive * corner->grip.longitudinal * load_share,
        .brake = controls->pedals.brake * load_share,
        .peak_slip = spec->peak_slip * DEGREES,
        .sliding_grip = spec->sliding_grip,
        .along_share = !braking ? DRIVING_SHARE
                       : front  ? FRONT_BRAKING_SHARE
                                : REAR_BRAKING_SHARE,
        .stopping = STOPPING_SHARE * spec->chassis.mass / chassis->seconds,
        .seconds = chassis->seconds,
    };
    if (!front) tyre.most_across *= lerp(spec->rear_grip, spec->handbrake_grip, chassis->vehicle->car.slide);
    if (controls->handbrake) {
        bool parked = controls->throttle == 0 && controls->speed < PARKING_SPEED;
        // The throttle overpowers it, which is how a slide is held.
        if (!front || parked) tyre.brake += tyre.most_along * (1 - controls->throttle);
        if (parked) tyre.along_share = FRONT_BRAKING_SHARE;
    }
    return tyre;
}

static Vec3 wheel_direction(const Chassis *chassis, const CarControls *controls, int wheel)
{
    if (wheel >= 2) return chassis->forward;
    float ahead = controls->wheel_cosine - WHEELS_ACROSS[wheel] * controls->ackermann * controls->wheel_sine;
    return vec_along(vec_scale(chassis->forward, ahead), chassis->right, controls->wheel_sine);
}

static void apply_tyres(Chassis *chassis, const CarControls *controls)
{
    float total_load = 1;
    for (int i = 0; i < MAX_WHEELS; i++) total_load += chassis->contacts[i].load;
    CarState *car = &chassis->vehicle->car;
    car->pressing = lerp(car->pressing, total_load * chassis->inverse_mass / GRAVITY, PRESSING_RATE * chassis->seconds);
    Impulses sum = {0};
    for (int i = 0; i < MAX_WHEELS; i++) {
        const Contact *contact = &chassis->contacts[i];
        if (!contact->touching) continue;
        Vec3 along = vec_unit(vec_flatten(wheel_direction(chassis, controls, i), contact->normal), chassis->forward);
        Vec3 across = vec_cross(along, contact->normal);
        Vec3 lever = vec_along(contact->lever, chassis->up, ROLL_CENTRE * chassis->spec->mass_height);
        // Tyres answer to how they have really moved, and not to this substep's forces, or a parked car would creep.
        Vec3 velocity =
            vec_sub(vec_add(chassis->last_velocity, vec_cross(chassis->last_spin, lever)), contact->ground_velocity);
        TyreInput tyre = tyre_input(chassis, controls, i, contact->load / total_load);
        tyre.speed_along = vec_dot(velocity, along);
        tyre.speed_across = vec_dot(velocity, across);
        TyreForce force = tyre_force(&tyre, &car->stretches[i]);

        // Rolling resistance takes no grip. It is held to the car's weight, or a loop's load would stall it.
        const Grip *grip = &chassis->state->corners[i].grip;
        float weight = lesser(contact->load, chassis->spec->mass * GRAVITY / 2);
        float resistance = weight * (grip->rolling + grip->drag * fabsf(tyre.speed_along) / GRAVITY);
        force.along -= clamp(tyre.stopping * tyre.speed_along / 4, -resistance, resistance);
        impulses_add(&sum, lever,
                     vec_scale(vec_along(vec_scale(along, force.along), across, force.across), chassis->seconds));

        Wheel *wheel = &chassis->motion->wheels[i];
        bool locked = i >= 2 && controls->handbrake && controls->throttle == 0;
        wheel->slip = locked ? share_between(vec_length(velocity), 0.5f, 3) : force.slip;
        if (!locked) wheel->turn += tyre.speed_along * chassis->seconds / chassis->spec->wheel_radius;
    }
    chassis_apply(chassis, &sum);
}

/// Stability control, which in life brakes single wheels. It draws a handbrake slide to the angle that the steering
/// asks for, and any other slide back to the tyres' peak, with a torque that the ground's grip limits.
static void steady_slide(Chassis *chassis, const CarControls *controls, Vec3 acceleration)
{
    const CarSpec *spec = controls->spec;
    const CarState *car = &chassis->vehicle->car;
    Vec3 velocity = vec_sub(chassis->motion->velocity, chassis->state->ground_velocity);
    float speed = vec_length(velocity);
    float engaged =
        share_between(speed, 4, 9) * share_between(fabsf(controls->slip_angle), 100 * DEGREES, 70 * DEGREES);
    if (engaged == 0) return;
    float free_angle =
        spec->peak_slip * DEGREES + spec->chassis.wheelbase / 2 * fabsf(chassis_yaw_rate(chassis)) / speed;
    float held = clamp(controls->slip_angle, -free_angle, free_angle);
    engaged *= greater(car->slide, share_between(fabsf(controls->slip_angle), 0.7f * free_angle, 1.2f * free_angle));

    float wanted_angle = controls->handbrake ? car->steer * spec->slide_angle * DEGREES : held * (1 - car->slide);
    float path_rate = vec_dot(vec_cross(acceleration, velocity), chassis->up) / (speed * speed);
    float wanted_rate = path_rate + SLIDE_RESPONSE * (wanted_angle - controls->slip_angle);
    float torque =
        spec->tyre_grip * sqrtf(controls->grip.friction) * GRAVITY * spec->chassis.mass * spec->chassis.wheelbase / 2;
    float most = spec->stability * torque * chassis->inverse_turn_inertia * (float)chassis->touching / MAX_WHEELS;
    float change = clamp(CATCH_RATE * (wanted_rate - chassis_yaw_rate(chassis)), -most, most);
    chassis_add_yaw(chassis, engaged * change * chassis->seconds);
}

static void drive(Chassis *chassis, void *context)
{
    const CarControls *controls = context;
    const CarSpec *spec = controls->spec;
    Motion *motion = chassis->motion;
    float speed = vec_length(motion->velocity);
    motion->velocity =
        vec_scale(motion->velocity, 1 - spec->air_drag * speed * chassis->inverse_mass * chassis->seconds);
    if (chassis->touching == 0) {
        float steer = chassis->vehicle->car.steer;
        stunts_fly(chassis, steer, steer * 12 * DEGREES, controls->brake);
        return;
    }
    Vec3 before = motion->velocity;
    apply_tyres(chassis, controls);
    steady_slide(chassis, controls, vec_scale(vec_sub(motion->velocity, before), 1 / chassis->seconds));
    float limit = controls->top_speed + spec->boost_speed;
    if (motion->boost > 0 && speed < limit && controls->brake == 0)
        motion->velocity = vec_along(motion->velocity, chassis->forward, spec->boost_thrust * chassis->seconds);
}

/// A handbrake slide counts as a drift for as long as it stays sideways and fast.
static void judge_drift(Chassis *chassis, const CarControls *controls)
{
    Motion *motion = chassis->motion;
    float angle = fabsf(controls->slip_angle);
    bool going = vec_length(motion->velocity) > DRIFT_SPEED && angle < 90 * DEGREES;
    if (motion->drift_level == 0) {
        if (!going || !controls->handbrake || angle < DRIFT_ANGLE || !motion->grounded) return;
        chassis->state->drift_side = copysignf(1, controls->slip_angle);
    }
    if (!going)
        drift_drop(chassis);
    else if (!controls->handbrake || angle < DRIFT_ANGLE / 2)
        drift_release(chassis, DRIFT_BOOSTS[motion->drift_level - 1] * drift_worth(chassis));
    else if (motion->grounded)
        drift_hold(chassis, DRIFT_LEVEL_TIMES);
}

static void step(World *world, const Course *course, Vehicle *vehicle, Input input)
{
    VehicleSpec paced;
    const VehicleSpec *vehicle_spec = paced_tuning(world, course, vehicle, &paced);
    const CarSpec *spec = &vehicle_spec->car;
    Motion *motion = &vehicle->motion;
    CarState *car = &vehicle->car;
    CarControls controls = {
        .spec = spec, .top_speed = vehicle_spec->top_speed, .handbrake = input_holds(input, BUTTON_ACTION)};
    Chassis chassis = {.world = world,
                       .course = course,
                       .vehicle = vehicle,
                       .motion = motion,
                       .state = &car->chassis,
                       .spec = &spec->chassis,
                       .drive = drive,
                       .controls = &controls};

    float steer = input_steer(input);
    float steer_speed = spec->steer_speed * ((steer - car->steer) * car->steer < 0 ? CENTRING : 1);
    car->steer = approach(car->steer, steer, steer_speed * TICK_SECONDS);
    car->slide = approach(car->slide, controls.handbrake, SLIDE_RATE * TICK_SECONDS);

    Vec3 local = quat_unrotate(motion->rotation, vec_sub(motion->velocity, car->chassis.ground_velocity));
    controls.pedals = engine_step(vehicle, vehicle_spec, input, local.x);
    controls.speed = vec_length(local);
    controls.throttle = input_throttle(input);
    controls.brake = car->gear == GEAR_REVERSE ? 0 : input_brake(input);
    controls.grip = chassis_grip(&car->chassis, &spec->chassis);
    controls.slip_angle = arctangent(-local.z, local.x);
    controls.tilt = side_tilt(course, vehicle);
    controls.loop_turn = stunts_loop_turn(course, vehicle);
    float angle = wheel_angle(vehicle, &controls, local, -vec_dot(motion->spin, motion_up(motion)));
    controls.ackermann =
        spec->chassis.track_width / 2 / spec->chassis.wheelbase * share_between(local.x, 8, 4) * (1 - car->slide);
    controls.wheel_sine = sine(angle);
    controls.wheel_cosine = sqrtf(1 - controls.wheel_sine * controls.wheel_sine);
    // At speed the true angle is a degree or two, too little to see, so some of the driver's own is shown.
    motion->steer = clamp(angle / (spec->steering_lock * DEGREES) + 0.3f * car->steer * (1 - car->slide), -1, 1);

    stunts_read_tricks(&chassis, input);
    chassis_step(&chassis);
    judge_drift(&chassis, &controls);
    stunts_finish_tick(&chassis, spec->crash_speed);
}

static void place(Vehicle *vehicle, const Course *course)
{
    chassis_place(vehicle, course, &vehicle->car.chassis, &vehicle_tuning(vehicle, course)->car.chassis);
}

const Mover car_mover = {.place = place, .step = step, .target_height = 0.2f, .target_radius = 0.9f, .reach = 2};
