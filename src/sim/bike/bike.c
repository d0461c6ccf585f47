#include "sim/bike/ride.h"
#include "sim/flair/aerial.h"
#include "sim/flair/pace.h"

enum { LEAST_SUBSTEPS = 4, GEARS = 5 };
/// No substep moves the bike further than this (m), which is less than the radius of any part of its hull.
static const float LONGEST_MOVE = 0.2f;
static const float FASTEST = 120;        // m/s
static const float WHEELIE_SPEED = 4;    // m/s
static const float STOPPIE_SPEED = 2;    // m/s
static const float THROTTLE_LEAN = 0.2f; // of a full lean back

static void place(Vehicle *vehicle, const Course *course)
{
    Motion *motion = &vehicle->motion;
    const BikeSpec *spec = &course->vehicles[VEHICLE_BIKE].bike;
    float height = bike_ride_height(spec);
    motion->wheel_count = 2;
    for (int i = FRONT; i <= REAR; i++) {
        Wheel *wheel = &motion->wheels[i];
        bike_set_hub(motion, spec, i, height - BIKE_MOUNT_DROP - spec->probe_radius);
        wheel->ground = vec_along(motion->position, motion_forward(motion), wheel->hub.x);
        wheel->grounded = true;
        wheel->terrain = motion->terrain;
    }
    motion->position = vec_along(motion->position, motion_up(motion), height);
    int surface = course->track.stations[vehicle->spot.station].piece;
    vehicle->bike.grip = surface_grip(course, surface, course->library->terrains[motion->terrain]);
}

/// A lean that begins with the bars over is a roll, and no longer a lean.
static void read_tricks(Ride *ride)
{
    Aerial *aerial = ride->aerial;
    Input last = ride->vehicle->last_input;
    float steer = input_steer(ride->input);
    bool was_leaning = input_holds(last, BUTTON_SECOND) != input_holds(last, BUTTON_ACTION);
    aerial_hold_twist(aerial, TRICK_ROLL, ride->lean != 0 && !was_leaning && fabsf(steer) > 0.5f, ride->lean != 0,
                      steer);
    aerial_hold_pose(aerial, ride->input, last);
    if (aerial->twist_way != 0) ride->lean = 0;
}

static void read_controls(Ride *ride)
{
    Motion *motion = ride->motion;
    Input input = ride->input;
    ride->lean = input_holds(input, BUTTON_SECOND) - input_holds(input, BUTTON_ACTION);
    if (ride->aerial && motion->stance == STANCE_AIR) read_tricks(ride);
    float speed =
        vec_dot(motion->velocity, vec_unit(vec_flatten(motion_forward(motion), motion->ground_normal), AXIS_X));
    bool in_loop = ride->course->track.stations[ride->vehicle->spot.station].flags & STRETCH_LOOP;
    if (ride->lean < 0 && speed > WHEELIE_SPEED && !in_loop) ride->balancing = -1;
    if (ride->course->rules->wheelies_topple) bike_hold_wheelie(ride, speed > WHEELIE_SPEED && !in_loop);
    if (ride->lean > 0 && input.brake > 0 && speed > STOPPIE_SPEED && !in_loop) ride->balancing = 1;

    float lean = ride->lean != 0 ? (float)ride->lean : -THROTTLE_LEAN * input_throttle(input);
    motion->lean = approach(motion->lean, lean, 7 * TICK_SECONDS);
    // The bars come back faster than they go over, so that letting go of a key is felt at once.
    float steer = ride->aerial && ride->aerial->twist_way != 0 ? 0 : input_steer(input);
    bool returning = (steer - motion->steer) * motion->steer < 0;
    motion->steer = approach(motion->steer, steer, ride->spec->steer_speed * (returning ? 1.4f : 1.0f) * TICK_SECONDS);
}

/// Moves the body, turning it about its centre of mass.
static void integrate(Ride *ride)
{
    Motion *motion = ride->motion;
    Vec3 centre = bike_mass_centre(ride);
    Vec3 before = quat_rotate(motion->rotation, centre);
    motion->rotation = quat_integrate(motion->rotation, motion->spin, ride->seconds);
    Vec3 swing = vec_sub(before, quat_rotate(motion->rotation, centre));
    motion->position = vec_add(motion->position, vec_along(swing, motion->velocity, ride->seconds));
}

static void substep(Ride *ride)
{
    Motion *motion = ride->motion;
    ride->support = (Support){0};
    motion->velocity.y -=
        (motion->stance == STANCE_AIR ? paced_gravity(ride->world, ride->course, ride->vehicle) : GRAVITY) *
        ride->seconds;
    if (motion->stance == STANCE_CRASHED) {
        bike_tumble(ride);
    } else {
        bike_suspend(ride);
        bike_collide(ride);
        if (ride->support.any)
            bike_drive(ride);
        else
            bike_fly(ride);
    }
    motion->velocity = vec_limit(motion->velocity, FASTEST);
    integrate(ride);
}

/// What is only seen and heard: the lean into a turn, the wheels' turning, and the engine.
static void update_show(Ride *ride)
{
    Motion *motion = ride->motion;
    float speed = vec_length(motion->velocity);
    bool crashed = motion->stance == STANCE_CRASHED;
    // Part of the lean follows the turn itself, so that tapping a key round a bend holds it fairly steady.
    float turning = -vec_dot(motion->spin, motion->ground_normal) * speed / ride->spec->cornering;
    float share = clamp(0.7f * motion->steer + 0.7f * turning, -1, 1);
    float bank = share * ride->spec->lean_angle * DEGREES * share_between(speed, 1, 12);
    if (!motion->grounded || ride->balancing != 0) bank *= 0.4f;
    motion->bank = lerp(motion->bank, crashed ? 0 : bank, 0.14f);
    for (int i = FRONT; i <= REAR; i++)
        motion->wheels[i].turn = wrap_angle(motion->wheels[i].turn + speed / ride->spec->wheel_radius * TICK_SECONDS);

    motion->load = lerp(motion->load, input_throttle(ride->input), 0.25f);
    float gears = speed / ride->vehicle_spec->top_speed * (GEARS - 0.3f);
    float gear = lesser(floorf(gears), GEARS - 1);
    float revs = gear == 0 ? 0.85f * gears : lesser(0.5f + 0.35f * (gears - gear), 1);
    if (!motion->grounded) revs = lerp(0.3f, 1, motion->load);
    motion->revs = lerp(motion->revs, crashed ? 0 : revs, motion->grounded ? 0.3f : 0.06f);
}

static void step(World *world, const Course *course, Vehicle *vehicle, Input input)
{
    Motion *motion = &vehicle->motion;
    VehicleSpec paced;
    const VehicleSpec *spec = paced_tuning(world, course, vehicle, &paced);
    int substeps = max_int(LEAST_SUBSTEPS, (int)ceilf(vec_length(motion->velocity) * TICK_SECONDS / LONGEST_MOVE));
    Ride ride = {.world = world,
                 .course = course,
                 .vehicle_spec = spec,
                 .spec = &spec->bike,
                 .vehicle = vehicle,
                 .motion = motion,
                 .state = &vehicle->bike,
                 .aerial = course->rules->has_air_tricks ? &world->flair.aerial : NULL,
                 .input = input,
                 .seconds = TICK_SECONDS / (float)substeps};
    read_controls(&ride);
    bool held_up = false;
    for (int i = 0; i < substeps; i++) {
        substep(&ride);
        held_up |= ride.support.any;
    }
    motion->grounded = held_up;
    vehicle->bike.scraping = ride.scraped;
    if (motion->stance != STANCE_CRASHED) {
        if (!held_up) bike_predict_landing(&ride);
        bike_follow_stance(&ride);
    }
    update_show(&ride);
}

const Mover bike_mover = {.place = place, .step = step, .target_height = 0.25f, .target_radius = 0.45f, .reach = 1.1f};
