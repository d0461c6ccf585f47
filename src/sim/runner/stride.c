#include "sim/runner/stride.h"

enum { WALL_JUMP_LOCK_TICKS = 6, KNOCK_LOCK_TICKS = 15, DROP_TICKS = 8, WADE_TICKS = 3, SPRINT_TICKS = 18 };
static const float SPRINT = 0.18f; // of its speed, gained once its feet have been down for SPRINT_TICKS
static const float PEDAL_PRESSED = 0.5f;
static const float STEER_DEAD_ZONE = 0.2f;
static const float SKID_DRAG = 16;      // m/s² lost from above the running speed, on the ground
static const float GLIDE_DRAG = 5;      // and in the air
static const float THROWN_SPEED = 1;    // m/s off the ground, given from outside, that breaks contact with it
static const float CENTRING_SPEED = 9;  // m/s back toward the centre line
static const float WALL_REACH = 0.08f;  // m
static const float WALL_COSINE = 0.94f; // a wall is within 20 degrees of upright
static const float LEAST_REBOUND = 4;   // m/s
static const float WADING_PACE = 0.5f;
static const float TERRAIN_PACE = 0.35f; // how much of a terrain's effect on engines a runner feels
static const float LEAST_TRACTION = 0.15f;
static const float TURN_RATE = 28;       // rad/s
static const float SOMERSAULT_RATE = 15; // rad/s

/// This tick is counted off too, and so is the one in which the runner leaves.
static int coyote_ticks(const RunnerSpec *spec)
{
    return ticks_of(spec->coyote_time) + 2;
}

void runner_wade(RunnerState *runner)
{
    runner->wade_ticks = WADE_TICKS;
}

void runner_knock(RunnerState *runner, Motion *motion, Vec3 velocity)
{
    motion->velocity = velocity;
    runner->lock_ticks = KNOCK_LOCK_TICKS;
    runner->rising = false;
}

void runner_plane(const Station *station, Vec3 *along, Vec3 *up)
{
    *up = station->flags & (STRETCH_LOOP | STRETCH_ROLLED) ? station->up : AXIS_Y;
    *along = vec_unit(vec_flatten(station->forward, *up), AXIS_X);
}

float runner_top_speed(const Course *course, const Vehicle *vehicle)
{
    const VehicleSpec *spec = &course->vehicles[VEHICLE_RUNNER];
    float speed = spec->top_speed * (1 + vehicle->runner.rush) * vehicle->runner.pace *
                  (vehicle->runner.wade_ticks > 0 ? WADING_PACE : 1);
    return vehicle->motion.boost > 0 ? speed + spec->runner.boost_speed : speed;
}

static bool holds_jump(Input input)
{
    return input_holds(input, BUTTON_ACTION) || input_throttle(input) > PEDAL_PRESSED;
}

static bool presses_jump(Input input, Input last)
{
    return (input_holds(input, BUTTON_ACTION) && !input_holds(last, BUTTON_ACTION)) ||
           (input_throttle(input) > PEDAL_PRESSED && input_throttle(last) <= PEDAL_PRESSED);
}

/// Takes the velocity apart in the last tick's plane, and carries the parts over to this one's.
static Slide begin(const Scene *scene, Vehicle *vehicle, const Station *station)
{
    const Motion *motion = &vehicle->motion;
    RunnerState *runner = &vehicle->runner;
    Vec3 own = vec_sub(motion->velocity, runner->carried);
    Slide slide = {
        .scene = scene,
        // The allowance keeps a slope of exactly the limit a floor, however it rounds.
        .floor_cosine = cosine(scene->course->vehicles[VEHICLE_RUNNER].runner.floor_angle * DEGREES) - 0.002f,
        .mask = MASK_SOLID | LAYER_PROP,
        .was_grounded = motion->grounded && vec_dot(own, motion->ground_normal) < THROWN_SPEED,
        .feet = motion->position,
    };
    if (motion->grounded && !slide.was_grounded) {
        runner->floor_ticks = 0;
        own = motion->velocity;
    }
    slide.run = vec_dot(own, runner->along);
    slide.rise = vec_dot(own, runner->up);
    runner_plane(station, &runner->along, &runner->up);
    slide.along = runner->along;
    slide.up = runner->up;
    if (slide.was_grounded && runner->ground_body != NO_BODY) {
        Body ground = scene_body(scene, runner->ground_body);
        Vec3 velocity =
            body_is(runner->ground_body, BODY_PROP) ? ground.velocity : body_velocity_at(&ground, slide.feet);
        slide.carried = vec_flatten(velocity, vec_cross(slide.along, slide.up));
    }
    return slide;
}

static void run(Slide *slide, const Vehicle *vehicle, float steer)
{
    const RunnerSpec *spec = &slide->scene->course->vehicles[VEHICLE_RUNNER].runner;
    if (vehicle->runner.lock_ticks > 0) return;
    float wanted = steer * runner_top_speed(slide->scene->course, vehicle);
    if (slide->scene->course->rules->runner_sprints && slide->was_grounded && vehicle->runner.wade_ticks == 0)
        wanted *= 1 + SPRINT * lesser((float)vehicle->runner.ground_ticks / SPRINT_TICKS, 1);
    float rate = slide->run * (wanted - slide->run) < 0 ? spec->stopping : spec->acceleration;
    // Speed from a relay gate, a boost or a wall is kept for a while, if the player keeps running that way.
    bool coasts = fabsf(steer) > 0.9f && slide->run * steer > 0 && fabsf(slide->run) > fabsf(wanted);
    if (coasts && vehicle->runner.wade_ticks == 0) rate = slide->was_grounded ? SKID_DRAG : GLIDE_DRAG;
    if (slide->was_grounded) rate *= vehicle->runner.traction;
    slide->run = approach(slide->run, wanted, rate * TICK_SECONDS);
}

/// The ground's velocity becomes the runner's own, except that a sinking platform takes nothing from a jump.
static void leave_ground(Slide *slide)
{
    slide->run += vec_dot(slide->carried, slide->along);
    slide->rise += greater(vec_dot(slide->carried, slide->up), 0);
    slide->carried = vec(0, 0, 0);
    slide->was_grounded = false;
}

static Jump jump(Slide *slide, RunnerState *runner, bool pressed)
{
    const RunnerSpec *spec = &slide->scene->course->vehicles[VEHICLE_RUNNER].runner;
    if (!pressed && runner->press_ticks == 0) return JUMP_NONE;
    Jump kind = JUMP_FLOOR;
    if (slide->was_grounded || runner->floor_ticks > 0) {
        slide->rise = spec->jump_speed;
    } else if (runner->wall_ticks > 0) {
        kind = JUMP_WALL;
        slide->run = -(float)runner->wall_side * spec->wall_jump_out;
        slide->rise = spec->wall_jump_up;
        runner->facing = -runner->wall_side;
        runner->lock_ticks = WALL_JUMP_LOCK_TICKS;
    } else if (pressed && runner->air_jumps > 0) {
        kind = JUMP_AIR;
        slide->rise = greater(slide->rise, spec->jump_speed);
        runner->air_jumps--;
    } else {
        if (pressed) runner->press_ticks = ticks_of(spec->jump_buffer) + 1;
        return JUMP_NONE;
    }
    leave_ground(slide);
    runner->rising = true;
    runner->press_ticks = runner->floor_ticks = runner->wall_ticks = 0;
    return kind;
}

/// Which side has a wall within reach: 1 ahead, -1 behind, or 0. Invisible walls and props give no grip.
static int wall_beside(const Slide *slide)
{
    Capsule body = slide_capsule(slide->feet, slide->up);
    Capsule reach = {vec_along(body.a, slide->up, 2 * WALL_REACH), vec_along(body.b, slide->up, -2 * WALL_REACH),
                     body.radius + WALL_REACH};
    Hit hit;
    if (!scene_touch(slide->scene, &reach, LAYER_WORLD, &hit)) return 0;
    float along = vec_dot(hit.normal, slide->along);
    return fabsf(along) < WALL_COSINE ? 0 : (along < 0 ? 1 : -1);
}

/// Gravity is given in two halves, one each side of the move, which makes a jump's arc exact.
static void fall_half(Slide *slide, bool on_wall)
{
    const RunnerSpec *spec = &slide->scene->course->vehicles[VEHICLE_RUNNER].runner;
    slide->rise =
        greater(slide->rise - spec->gravity * TICK_SECONDS / 2, on_wall ? -spec->wall_slide_speed : -spec->fall_speed);
}

/// Of the speed that it lands with, the part that it shares with a structure is no longer its own.
static void fall_in_step(Slide *slide)
{
    const Course *course = slide->scene->course;
    if (!course->rules->lands_in_step || !body_is(slide->floor.body, BODY_SLAB)) return;
    if (!course->thing_setup.slabs[body_index(slide->floor.body)].is_part) return;
    float shared = vec_dot(slide->carried, slide->along);
    if (shared * slide->run > 0) slide->run = approach(slide->run, 0, fabsf(shared));
}

static void stand(Slide *slide, Vehicle *vehicle)
{
    const Course *course = slide->scene->course;
    const RunnerSpec *spec = &course->vehicles[VEHICLE_RUNNER].runner;
    RunnerState *runner = &vehicle->runner;
    const Terrain *terrain = surface_terrain(course, &slide->floor);
    Grip grip = surface_grip(course, slide->floor.surface, terrain);
    runner->traction = clamp(sqrtf(grip.friction), LEAST_TRACTION, 1);
    runner->pace = lerp(1, lesser(grip.longitudinal, 1), TERRAIN_PACE);
    runner->air_jumps = spec->air_jumps;
    runner->floor_ticks = coyote_ticks(spec);
    runner->wall_ticks = 0;
    runner->rising = false;
    vehicle->motion.terrain = terrain->id;
    vehicle->motion.ground_normal = slide->floor.face;

    slide->carried = vec_flatten(slide->floor.velocity, vec_cross(slide->along, slide->up));
    if (!slide->was_grounded) fall_in_step(slide);
    slide->rise = -slide->run * vec_dot(slide->floor.face, slide->along) / vec_dot(slide->floor.face, slide->up);
    float rebound = slide->impact * material_bounce(MATERIAL_PLAIN, course->surfaces[slide->floor.surface].material);
    if (!slide->was_grounded && rebound > LEAST_REBOUND && !body_is(slide->floor.body, BODY_PROP))
        slide->rise += rebound;
}

static void count_down(RunnerState *runner)
{
    int32_t *timers[] = {&runner->floor_ticks, &runner->wall_ticks, &runner->press_ticks,  &runner->lock_ticks,
                         &runner->drop_ticks,  &runner->wade_ticks, &runner->reload_ticks, &runner->beam_ticks};
    for (int i = 0; i < COUNT_OF(timers); i++) *timers[i] = max_int(*timers[i] - 1, 0);
}

static void finish(const Slide *slide, Vehicle *vehicle, bool on_wall)
{
    Motion *motion = &vehicle->motion;
    RunnerState *runner = &vehicle->runner;
    motion->position = slide->feet;
    motion->velocity = vec_along(vec_along(slide->carried, slide->along, slide->run), slide->up, slide->rise);
    motion->grounded = slide->grounded;
    runner->ground_body = slide->grounded ? slide->floor.body : NO_BODY;
    runner->carried = slide->carried;

    if (motion->stance != STANCE_CRASHED)
        motion->stance =
            slide->grounded ? STANCE_RIDING : (on_wall && slide->rise < 0 ? STANCE_WALL_SLIDE : STANCE_AIR);
    bool somersaults = motion->flip < 0 && motion->flip > -TAU && motion->stance == STANCE_AIR;
    motion->flip = somersaults ? motion->flip - SOMERSAULT_RATE * TICK_SECONDS : 0;
    // It turns by its right, which is the side that the camera sees.
    runner->turn = approach(runner->turn, runner->facing > 0 ? 0 : PI, TURN_RATE * TICK_SECONDS);
    motion->rotation = quat_mul(quat_facing(slide->along, slide->up), quat_about(AXIS_Y, -runner->turn));
    motion->revs = clamp(fabsf(slide->run) / slide->scene->course->vehicles[VEHICLE_RUNNER].top_speed, 0, 1);
    count_down(runner);
}

Stride runner_stride(const Scene *scene, Vehicle *vehicle, Input input)
{
    const RunnerSpec *spec = &scene->course->vehicles[VEHICLE_RUNNER].runner;
    RunnerState *runner = &vehicle->runner;
    Station station = track_sample_spot(&scene->course->track, vehicle->spot);
    Stride stride = {.slide = begin(scene, vehicle, &station)};
    Slide *slide = &stride.slide;

    float steer = fabsf(input_steer(input)) > STEER_DEAD_ZONE ? input_steer(input) : 0;
    vehicle->motion.steer = steer;
    if (steer != 0 && runner->lock_ticks == 0) runner->facing = steer > 0 ? 1 : -1;
    run(slide, vehicle, steer);
    stride.jump = jump(slide, runner, presses_jump(input, vehicle->last_input));
    if (stride.jump == JUMP_AIR) vehicle->motion.flip = -SOMERSAULT_RATE * TICK_SECONDS;
    if (runner->rising && (slide->rise <= 0 || !holds_jump(input))) {
        if (slide->rise > 0) slide->rise *= spec->jump_cut;
        runner->rising = false;
    }

    bool on_slab = body_is(runner->ground_body, BODY_SLAB);
    if (on_slab && input_brake(input) > PEDAL_PRESSED &&
        scene_body(scene, runner->ground_body).layer == LAYER_PLATFORM) {
        runner->drop_ticks = DROP_TICKS;
        runner->floor_ticks = 0;
        slide->rise = lesser(vec_dot(slide->carried, slide->up), 0) - THROWN_SPEED;
        slide->carried = vec_flatten(slide->carried, slide->up);
        leave_ground(slide);
    }
    if (runner->drop_ticks > 0) slide->mask &= ~(LayerMask)LAYER_PLATFORM;

    int wall = slide->was_grounded ? 0 : wall_beside(slide);
    bool on_wall = (float)wall * steer > 0;
    if (!slide->was_grounded) fall_half(slide, on_wall);
    Vec3 right = vec_cross(slide->along, slide->up);
    float astray = vec_dot(vec_sub(slide->feet, station_footpath(&station)), right);
    slide_move(slide, vec_scale(right, clamp(-astray, -CENTRING_SPEED * TICK_SECONDS, CENTRING_SPEED * TICK_SECONDS)));
    if (slide->was_grounded && !slide->squeezed) slide_snap(slide, spec->snap);
    if (slide->bumped_head) runner->rising = false;

    if (slide->grounded) {
        stride.landed = !slide->was_grounded && !vehicle->motion.grounded;
        stand(slide, vehicle);
    } else {
        if (slide->was_grounded) leave_ground(slide);
        wall = wall_beside(slide);
        on_wall = (float)wall * steer > 0;
        fall_half(slide, on_wall);
        if (wall != 0 && runner->lock_ticks == 0) {
            runner->wall_side = wall;
            runner->wall_ticks = coyote_ticks(spec);
        }
    }
    finish(slide, vehicle, on_wall);
    return stride;
}
